// Downloads. Each is made from the form as it stood at the click.
import { isPassing, reveal } from "./alerts.js";
import { button } from "./player/dom.js";
import { preview, retry } from "./preview.js";
import { screen, update } from "./screen.js";
import { download, faultOf, runJob } from "./server.js";
import { formAtClick, notify, work } from "./work.js";

// If the form has changed since, the field may be mended already, and the preview marks it if it is not.
export function refuse(fault, form, ...more) {
  const isCurrent = form === work.form;
  if (fault.field && isCurrent) reveal(fault.field);
  const told = fault.field ? [isCurrent && fault, ...more].filter(Boolean) : [fault];
  notify(...told.map((each) => ({ ...each, ofDownload: true })));
}

async function makeFile(name) {
  const stop = new AbortController();
  const showProgress = (step) => update({ job: { ...step, stop } });
  screen.notices = screen.notices.filter((notice) => !notice.ofDownload);
  showProgress({ label: "working", done: 0 });
  const form = await formAtClick();
  try {
    if (!form) return notify({ kind: "fault", label: "held_up", ofDownload: true });
    const { file, analysis } = await runJob(name, form, showProgress, stop.signal);
    if (name === "design") screen.filed.push(form);
    if (file) download(file);
    else screen.simulation = { ...analysis, form };
    notify(...(file ?? analysis).messages.filter(({ kind }) => kind === "warning").map((each) => ({ ...each, ofDownload: true })));
    if (preview.faults.some(isPassing)) retry();
  } catch (error) {
    if (stop.signal.aborted) return;
    refuse(faultOf(error), form, { kind: "fault", label: "held_up" });
  } finally {
    update({ job: null });
  }
}

// While a job runs the button stays focusable, so that the keyboard keeps its place.
export function jobButton(id, text, name, more) {
  const onclick = ({ detail }) => void (screen.job || detail > 1 || makeFile(name));
  return button(id, text, onclick, { "aria-disabled": Boolean(screen.job) && "true", ...more });
}
