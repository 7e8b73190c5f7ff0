// The firm's prices. The form starts from the example's, and a price file fills it in.
import { errorAt } from "./alerts.js";
import { button, byId, html } from "./player/dom.js";
import { fileButton, fold, labelled, switchField, textBox } from "./fields.js";
import { refuse } from "./jobs.js";
import { valueOf } from "./options.js";
import { preview } from "./preview.js";
import { ask, download, faultOf } from "./server.js";
import { local, offers, say } from "./words.js";
import { changeLater, formAtClick, set, withValue, work } from "./work.js";

// The example follows the language of the printed pages. For a language file, only the server can tell which that is.
function exampleOf(form) {
  const lang = valueOf("lang", form);
  const isPriced = ({ example_prices }) => example_prices.settings.currency === preview.board?.yard?.currency;
  return ((lang.name ? Object.values(offers.languages).find(isPriced) : offers.languages[lang]) ?? offers.languages.en).example_prices;
}

const pricesOf = (form) => form.prices ?? exampleOf(form);
const write = (path, value, field) => set(["prices"], withValue(pricesOf(work.form), path, value), field);

const writeSetting = (key, value, field) => write(["settings", key], value, field);

// Only this takes the example's mark off the quote: typing one rate leaves all the others the example's.
const confirmation = () =>
  switchField("prices-confirmed", say("confirm_prices"), pricesOf(work.form).settings.example !== true, (on) => writeSetting("example", !on));

function extraLine(extra, index) {
  const part = (name) => {
    const id = `extra-${index}-${name}`;
    return labelled(id, local().prices.extra[name], textBox(id, extra[name] ?? "", (text) => write(["extras", index, name], text, id)), name === "name");
  };
  function remove() {
    write(["extras"], pricesOf(work.form).extras.toSpliced(index, 1));
    byId("add-extra").focus();
  }
  return html("div", { id: `extra-${index}`, class: "grid wide inset" }, Object.keys(local().prices.extra).map(part), button(`extra-${index}-remove`, say("remove"), remove));
}

// What to call one of these controls in a message. Several groups have a setting of the same name.
export function priceName(control) {
  const { groups, extra } = local().prices;
  const [, line, part] = control?.match(/^extra-(\d+)-(\w+)$/) ?? [];
  if (line) return say("extra_line", { number: Number(line) + 1, name: extra[part] });
  const named = groups.flatMap(({ heading, settings }) => settings.map(({ key, label }) => [`price-${key}`, `${heading}, ${say("quoted.option", { name: label })}`]));
  return new Map(named).get(control);
}

function logoChoice() {
  const { logo } = pricesOf(work.form);
  const take = (sent) => changeLater("prices", () => sent.then(({ name, data }) => (form) => ({ ...form, prices: { ...pricesOf(form), logo: { name, data } } })));
  const remove = logo && button("firm-logo-remove", `${logo.name} ×`, () => write(["logo"], null), { title: say("remove"), class: "chip" });
  return html("div", { class: "row wide" }, fileButton("firm-logo", say("files.logo"), take), remove);
}

function setting({ key, label, kind, hint }) {
  const { settings, extras } = pricesOf(work.form);
  const [id, value] = [`price-${key}`, settings[key] ?? ""];
  if (kind === "logo") return logoChoice();
  if (kind === "extras") return [extras.map(extraLine), button("add-extra", say("add_extra"), () => write(["extras"], [...extras, {}]), { class: "wide" })];
  if (kind === "confirmation") return null;
  const more = { inputmode: kind === "number" && "decimal", rows: kind === "lines" && 3, title: hint || false, placeholder: key.startsWith("speeds.") && hint };
  const box = textBox(id, value, (text) => writeSetting(key, text, id), more, kind === "lines" ? "textarea" : "input");
  return labelled(id, label, box, kind === "lines" || key.endsWith(".name") || key.startsWith("speeds."));
}

// A firm's list seldom names the customer, whom the user may have typed already.
function withCustomerKept(prices, form) {
  const ofCustomer = (settings) => Object.entries(settings ?? {}).filter(([key, value]) => key.startsWith("customer.") && value);
  const kept = ofCustomer(prices.settings).length ? [] : ofCustomer(form.prices?.settings);
  return { ...prices, settings: { ...prices.settings, ...Object.fromEntries(kept) } };
}

const readFile = (sent) =>
  changeLater("prices", async (messages) => {
    const read = await ask("read/prices", await sent);
    messages.push(...read.messages);
    return (form) => ({ ...form, prices: withCustomerKept(read.prices, form) });
  });

async function downloadList() {
  const form = await formAtClick();
  if (!form) return;
  await ask("price-list", { ...form, prices: pricesOf(form) }).then(
    (files) => files.forEach(download),
    (error) => refuse(faultOf(error), form, { kind: "fault", label: "held_up" }),
  );
}

const files = () => [fileButton("prices-file", say("files.prices"), readFile, { multiple: true }), button("prices-download", say("download_prices"), downloadList)];

export const priceChoices = () => [
  html("div", { id: "prices", class: "field wide", tabindex: -1 }, html("div", { class: "row" }, files()), errorAt("prices")),
  local().prices.groups.map(({ heading, settings }, index) => fold(`prices-${index}`, heading, settings.map(setting))),
  confirmation(),
];
