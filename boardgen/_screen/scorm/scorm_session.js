// One SCORM 1.2 session with a learning platform.

// The platform's API is in a window above this one, or above the one that opened it.
export function findScormApi() {
  const windows = new Set([window]);
  for (const each of windows) {
    try {
      if (each.API && each.API.LMSInitialize) return each.API;
    } catch (error) {
      // A window from another site hides all but the way onwards.
    }
    for (const next of [each.parent, each.opener]) if (next) windows.add(next);
  }
  return null;
}

// As HHHH:MM:SS.
function scormTimespan(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const padded = (number, digits) => String(Math.floor(number)).padStart(digits, "0");
  return `${padded(seconds / 3600, 4)}:${padded((seconds / 60) % 60, 2)}:${padded(seconds % 60, 2)}`;
}

// `set` and `commit` say whether the platform agreed. Outside the session it is not asked.
export function scormSession(api) {
  function call(name, ...values) {
    try {
      const reply = api[name](...values);
      return reply == null ? "" : String(reply);
    } catch (error) {
      console.warn(error);
      return "";
    }
  }
  const began = performance.now();
  let isOpen = call("LMSInitialize", "") === "true";
  const agrees = (...request) => isOpen && call(...request) === "true";
  const set = (element, value) => agrees("LMSSetValue", element, String(value));
  function send(name) {
    set("cmi.core.session_time", scormTimespan(performance.now() - began));
    return agrees(name, "");
  }
  return {
    get: (element) => (isOpen ? call("LMSGetValue", element) : ""),
    set,
    commit: () => send("LMSCommit"),
    finish() {
      send("LMSFinish");
      isOpen = false;
    },
  };
}
