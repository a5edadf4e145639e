// The page's controls. Nothing happens between actions, so each one's answer is the whole new view.
import { HOUR, avatar, element, formatted, history, keys, lines, moment, quote } from "./messages.js";

const $ = (selector) => document.querySelector(selector);
const TOAST_MILLISECONDS = 4000;

let view;
let seat = { person: 0, chat: "group" };
let replyingTo = null;
let toastTimer;
let queue = Promise.resolve();
let waiting = 0;

// What a message needs from the page.
const page = {
  get now() { return view.now; },
  get words() { return view.words; },
  say: (text) => act("say", { text }),
  follow: (url) => act("follow", { url }),
  tap(message, button) {
    closePanels();
    return button.copy ? page.draft(button.copy) : act("tap", { message: message.id, button });
  },
  draft(text) {
    closePanels();
    $("#text").value = text;
    $("#text").focus();
    suggestCommands();
  },
  replyTo(message) {
    replyingTo = message;
    $("#reply").hidden = !message;
    if (!message) return;
    $("#reply > div").replaceChildren(quote(message));
    $("#text").focus();
  },
};

// Actions go one at a time, in order, each from the seat that the last one left. Resolves to whether it worked.
function act(action, details = {}, newSeat = {}) {
  waiting += 1;
  document.body.ariaBusy = "true";
  queue = queue.then(async () => {
    try {
      const response = await fetch(`/api/${action}`, {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify({ ...seat, ...newSeat, ...details }),
      });
      if (response.ok) show(await response.json());
      else tell(await response.text());
      return response.ok;
    } catch (error) {
      tell(view?.words.stopped ?? String(error));
      return false;
    } finally {
      waiting -= 1;
      document.body.ariaBusy = String(waiting > 0);
    }
  });
  return queue;
}

function tell(text) {
  Object.assign($("#toast"), { textContent: text, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => { $("#toast").hidden = true; }, TOAST_MILLISECONDS);
}

function closePanels() {
  $("#side").classList.remove("open");
  $("#pinned").ariaExpanded = "false";
}

function moveTo(newSeat, action = "look", details = {}) {
  closePanels();
  page.replyTo(null);
  return act(action, details, newSeat);
}

const badge = (count) => count > 0 && element("span", { className: "badge" }, String(count));

function show(next) {
  const before = view;
  view = next;
  seat = view.seat;
  document.documentElement.lang = view.language;
  for (const node of document.querySelectorAll("[data-word]")) node.textContent = view.words[node.dataset.word];
  for (const node of document.querySelectorAll("[data-label]")) node.ariaLabel = view.words[node.dataset.label];
  showSide();
  showTop();
  showMessages();
  showComposer();
  scrollToNews(before);
  $("#toast").hidden = true;
  if (view.alert) {
    $("#alert p").textContent = view.toast;
    $("#alert").showModal();
  } else if (view.toast) tell(view.toast);
}

function showSide() {
  $("#chats").replaceChildren(...Object.entries(view.chats).map(([chat, about]) =>
    element("button", {
      className: "chat", ariaPressed: String(chat === seat.chat), onclick: () => moveTo({ chat }),
    }, avatar(about), lines(about.name, about.note), badge(about.unread))));
  $("#advice").textContent = view.advice;
  $("#scenes").replaceChildren(...view.scenes.map(({ scene, name, note }) =>
    element("button", { className: "card", onclick: () => start(scene, view.language) },
      element("b", {}, name), element("small", {}, note))));
  for (const button of $("#languages").children) {
    button.ariaPressed = String(button.dataset.language === view.language);
    button.onclick = () => start(view.scene, button.dataset.language);
  }
}

function start(scene, language) {
  tell(view.words.starting);
  moveTo({ person: 0, chat: "group" }, "start", { scene, language });
}

function showTop() {
  const here = view.chats[seat.chat];
  const other = seat.chat === "group" ? "private" : "group";
  $("#title").replaceChildren(avatar(here), lines(here.name, here.note));
  $("#other-chat").replaceChildren(view.words[other], " ", badge(view.chats[other].unread) || "");
  $("#other-chat").onclick = () => moveTo({ chat: other });
  $("#now").textContent = moment(view.now, { weekday: "short", day: "numeric", month: "short", ...HOUR });
  $("#deadline").disabled = !view.deadline;
}

function showMessages() {
  const { board } = view;
  $("#pinned").hidden = !board;
  $("#pinned span").textContent = board ? formatted(board, page).textContent : "";
  $("#board > div").replaceChildren(
    ...(board ? [formatted(board, page), keys(board, page)] : [element("small", {}, view.words.no_board)]));

  const hint = seat.chat === "group" ? view.untouched && view.advice : !view.messages.length && view.words.empty_private;
  $("#messages").replaceChildren(
    ...history(view.messages, page), hint ? element("div", { className: "service" }, hint) : "");
}

// Another chat opens at its end. New messages are shown from the first of them, and an edit moves nothing.
function scrollToNews(before) {
  const sameChat = !view.untouched && JSON.stringify(before?.seat) === JSON.stringify(seat);
  const known = new Set((before?.messages ?? []).map(({ id }) => id));
  const firstNew = view.messages.findIndex(({ id }) => !known.has(id));
  if (!sameChat || firstNew >= 0) $("#scroll").scrollTop = 0;
  if (sameChat) document.querySelectorAll(".message")[firstNew]?.scrollIntoView({ block: "start" });
}

function showComposer() {
  $("#people").replaceChildren(...view.people.map((about, person) =>
    element("button", { ariaPressed: String(person === seat.person), onclick: () => moveTo({ person }) },
      avatar(about), about.label, badge(about.unread))));
  $("#text").placeholder = $("#text").ariaLabel = `${view.people[seat.person].name}: ${view.words.message}`;
  suggestCommands();
}

function suggestCommands() {
  const typed = /^\/(\w*)$/.exec($("#text").value)?.[1].toLowerCase();
  const matching = typed === undefined ? [] : view.commands.filter(({ command }) => command.startsWith(typed));
  $("#commands").hidden = !matching.length;
  $("#commands").replaceChildren(...matching.map(({ command, description }) =>
    element("button", { onclick: () => page.draft(`/${command} `) },
      element("b", {}, `/${command}`), element("small", {}, description))));
}

$("#composer").onsubmit = async (event) => {
  event.preventDefault();
  const text = $("#text").value;
  if (!text.trim()) return;
  const sent = act("say", { text, reply_to: replyingTo?.id });
  page.replyTo(null);
  page.draft("");
  if (!(await sent) && !$("#text").value) page.draft(text);
};
$("#text").oninput = suggestCommands;
$("#text").onkeydown = (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  $("#composer").requestSubmit();
};
$("#slash").onclick = () => page.draft({ "": "/", "/": "" }[$("#text").value] ?? $("#text").value);
$("#reply button").onclick = () => page.replyTo(null);
$("#hour").onclick = () => act("hour");
$("#deadline").onclick = () => act("deadline");
$("#chronicle").onclick = () => moveTo({ chat: "group" }, "say", { text: "/export" });
$("#open-side").onclick = () => $("#side").classList.add("open");
$("#pinned").onclick = () => { $("#pinned").ariaExpanded = "true"; };
$("#shade").onclick = closePanels;
// Not `onkeydown`, where a handler that returns false cancels the key.
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") closePanels();
});

act("look");
