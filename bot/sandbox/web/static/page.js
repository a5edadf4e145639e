// The page's controls. Nothing happens between actions, so each one's answer is the whole new view.
import { connectComposer, edit, insert, openDraft, replyTo, showComposer } from "./composer.js";
import { HOUR, avatar, element, forgetMessages, formatted, history, keys, lines, moment } from "./messages.js";

const $ = (selector) => document.querySelector(selector);
const TOAST_MILLISECONDS = 4000;

let view;
// Ahead of `view.seat` while a move is on its way, so that the keys pressed meanwhile go to the right draft.
let seat = { person: 0, chat: "group" };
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
    return button.copy ? insert(button.copy) : act("tap", { message: message.id, button });
  },
  draft(text) {
    closePanels();
    insert(text);
  },
  replyTo,
  edit,
};

// Actions go one at a time, in order. Resolves to the reason for a refusal, if there was one.
function send(action, details = {}) {
  const body = JSON.stringify({ ...seat, ...details });
  waiting += 1;
  document.body.ariaBusy = "true";
  queue = queue.then(() => request(action, body)).finally(() => {
    waiting -= 1;
    if (!waiting && view) sit(view.seat);
    document.body.ariaBusy = String(waiting > 0);
  });
  return queue;
}

async function request(action, body) {
  try {
    const response = await fetch(`/api/${action}`, { method: "POST", headers: { "Content-Type": "application/json" }, body });
    if (!response.ok) return await response.text();
    show(await response.json());
    return null;
  } catch (error) {
    return view?.words.stopped ?? String(error);
  }
}

async function act(action, details) {
  const problem = await send(action, details);
  if (problem) tell(problem);
}

function sit(newSeat) {
  seat = { ...seat, ...newSeat };
  openDraft(seat);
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
  sit(newSeat);
  return act(action, details);
}

const badge = (count) => count > 0 && element("span", { className: "badge" }, String(count));

function show(next) {
  const before = view;
  view = next;
  if (before?.game !== view.game) forgetMessages();
  document.documentElement.lang = view.language;
  for (const node of document.querySelectorAll("[data-word]")) node.textContent = view.words[node.dataset.word];
  for (const node of document.querySelectorAll("[data-label]")) {
    node.ariaLabel = view.words[node.dataset.label];
    if (node.matches("button")) node.title = node.ariaLabel;
  }
  showSide();
  showTop();
  showMessages();
  showPeople();
  showComposer(view);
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
      className: "chat", ariaPressed: String(chat === view.seat.chat), onclick: () => moveTo({ chat }),
    }, avatar(about), lines(about.name, about.note), badge(about.unread))));
  $("#advice").textContent = view.advice;
  $("#scenes").replaceChildren(...view.scenes.map(({ scene, name, note }) =>
    element("button", { className: "card", onclick: () => start(scene, view.language) },
      element("b", {}, name), element("small", {}, note))));
  for (const button of $("#languages").children) {
    button.ariaPressed = String(button.dataset.language === view.language);
    button.onclick = () => button.dataset.language !== view.language && start(view.scene, button.dataset.language);
  }
}

async function start(scene, language) {
  const begin = () => {
    tell(view.words.starting);
    moveTo({ person: 0, chat: "group" }, "start", { scene, language });
  };
  await act("look"); // another tab may have played since
  $("#erase").onclick = begin;
  if (view.untouched) begin();
  else $("#sure").showModal();
}

function showTop() {
  const here = view.chats[view.seat.chat];
  const other = view.seat.chat === "group" ? "private" : "group";
  $("#title").replaceChildren(avatar(here), lines(here.name, here.note));
  $("#other-chat").replaceChildren(view.words[other], " ", badge(view.chats[other].unread) || "");
  $("#other-chat").onclick = () => moveTo({ chat: other });
  $("#now").textContent = moment(view.now, { weekday: "short", day: "numeric", month: "short", ...HOUR });
  $("#deadline").disabled = !view.deadline;
}

function showMessages() {
  const { board } = view;
  $("#pinned").hidden = !board;
  $("#pinned span").textContent = board ? formatted(board, page).textContent.replace(/\n+(· )?/g, " · ") : "";
  $("#board > div").replaceChildren(
    ...(board ? [formatted(board, page), keys(board, page)] : [element("small", {}, view.words.no_board)]));

  const hint = view.seat.chat === "group" ? view.untouched && view.advice : !view.messages.length && view.words.empty_private;
  $("#messages").replaceChildren(
    ...history(view.messages, page), hint ? element("div", { className: "service" }, hint) : "");
}

// Another chat opens at its end. New messages are shown from the first of them, and an edit moves nothing.
function scrollToNews(before) {
  const sameChat = !view.untouched && JSON.stringify(before?.seat) === JSON.stringify(view.seat);
  const known = new Set((before?.messages ?? []).map(({ id }) => id));
  const firstNew = view.messages.findIndex(({ id }) => !known.has(id));
  if (!sameChat || firstNew >= 0) $("#scroll").scrollTop = 0;
  if (sameChat) document.querySelectorAll(".message")[firstNew]?.scrollIntoView({ block: "start" });
}

function showPeople() {
  const hadFocus = $("#people").contains(document.activeElement);
  $("#people").replaceChildren(...view.people.map((about, person) =>
    element("button", { ariaPressed: String(person === view.seat.person), onclick: () => moveTo({ person }) },
      avatar(about), about.label, badge(about.unread))));
  if (hadFocus) $("#people").children[view.seat.person].focus();
}

connectComposer(send);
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

moveTo(seat);
