// Reading a task aloud. Only the device's own voices are used, since any other sends the text to a server.
import { button, shape } from "./dom.js";

const voiceTag = (lang) => lang.toLowerCase().replace(/_/g, "-");
const baseLanguage = (lang) => voiceTag(lang).split("-")[0];

function localVoice(lang) {
  const marks = (voice) => [
    // Apple lists its joke and robot voices first.
    !/eloquence|speech\.synthesis\.voice/.test(voice.voiceURI),
    voiceTag(voice.lang) === voiceTag(lang),
    voice.default,
    voiceTag(voice.lang) === voiceTag(navigator.language),
  ];
  const rank = (voice) => marks(voice).reduce((sum, mark) => 2 * sum + Boolean(mark), 0);
  const fitting = speechSynthesis.getVoices().filter((voice) => voice.localService && baseLanguage(voice.lang) === baseLanguage(lang));
  return fitting.sort((one, other) => rank(other) - rank(one))[0];
}

// What there is to say, each line with its language.
export function spokenLines(kit, task, isAnswered) {
  const { prompt, text, choices, answer, lang } = { ...task, ...task.spoken };
  const lines = (texts, lang) => texts.filter(Boolean).map((text) => ({ text, lang: lang || kit.language }));
  if (isAnswered && answer) return lines([task.picture == null && text, answer], lang);
  return [...lines([prompt]), ...lines([text, ...choices], lang)];
}

let speechWatcher = null;

function stopSpeech() {
  if (speechWatcher) speechWatcher.disconnect();
  speechWatcher = null;
  speechSynthesis.cancel();
}

// It stops when its button goes, which is when the card closes, or when the game is left.
function speakLines(lines, source) {
  stopSpeech();
  const stopIfLeft = () => (!source.isConnected || source.closest("dialog:not([open])")) && stopSpeech();
  speechWatcher = new MutationObserver(stopIfLeft);
  speechWatcher.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
  addEventListener("pagehide", stopSpeech);
  for (const { text, lang } of lines) {
    // With no voice set, the browser would choose one, perhaps a remote one.
    const voice = localVoice(lang);
    if (voice) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang.replace(/_/g, "-") }));
  }
}

function showVoiceButtons() {
  for (const each of document.querySelectorAll("[data-voice]")) each.hidden = !localVoice(each.dataset.voice);
}

// The last line is the one that matters, so the button is hidden while that has no voice.
function voiceButton(id, label, lines, kind) {
  if (!window.speechSynthesis || !lines.length) return null;
  // Voices may load late. Older Safari has no addEventListener here.
  speechSynthesis.onvoiceschanged = showVoiceButtons;
  const { lang } = lines[lines.length - 1];
  const icon = shape("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, shape("path", { d: "M3 9v6h4l5 4V5L7 9zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12" }));
  const about = { class: `voice ${kind}`, "aria-label": label, title: label, "data-voice": lang, hidden: !localVoice(lang) };
  return button(id, icon, ({ currentTarget }) => speakLines(lines, currentTarget), about);
}

export const speakButton = ({ kit, word }, task, isAnswered) => voiceButton("speak", word("speak"), spokenLines(kit, task, isAnswered), "speak");

// For one offered word or choice. The right one is said in no other way than the wrong ones.
export function sayButton({ kit, word }, task, text) {
  const { choices, lang } = { ...task, ...task.spoken };
  const line = { text: choices[task.choices.indexOf(text)] || text, lang: lang || kit.language };
  return voiceButton(null, word("say", { text }), [line], "say");
}
