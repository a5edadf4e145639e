// The text field and what waits in it. Each person has a draft of their own in each of their chats.
import { element, lines, quote } from "./messages.js";

const $ = (selector) => document.querySelector(selector);
const field = $("#text");
const drafts = new Map();
const THUMBNAIL_PIXELS = 96;

let view;
let draft = blank();

// An edit lies over the unsent post, which is there again when the edit is saved or given up.
function blank() {
  return { post: { text: "" }, edit: null, problem: "" };
}

const inField = () => draft.edit ?? draft.post;

export function openDraft({ person, chat }) {
  const key = `${person} ${chat}`;
  if (!drafts.has(key)) drafts.set(key, blank());
  draft = drafts.get(key);
  render();
}

export function showComposer(next) {
  // A new game has none of the messages that were being answered or edited.
  if (view?.game !== next.game) for (const each of drafts.values()) each.edit = each.post.replyTo = null;
  view = next;
  $("#file").accept = view.limits.types.join();
  render();
}

function change(fields, postFields = {}) {
  Object.assign(draft, { problem: "" }, fields);
  Object.assign(draft.post, postFields);
  render();
  field.focus();
}

export const replyTo = (message) => change({ edit: null }, { replyTo: message });
export const edit = (message) => change({ edit: { message, text: message.text } });

// It takes the place of a command that is only begun, and goes below anything else.
export function insert(text) {
  inField().text = /^(\/\w*)?\s*$/.test(field.value) ? text : `${field.value}\n${text}`;
  change();
}

function render() {
  if (!view) return;
  const { edit: editing, post, problem } = draft;
  const { words } = view;
  // Setting the same value would still move the caret.
  if (field.value !== inField().text) field.value = inField().text;
  const captioned = editing ? editing.message.picture : post.picture;
  field.placeholder = field.ariaLabel = `${view.people[view.seat.person].name}: ${captioned ? words.caption : words.message}`;
  const about = editing ? quote(editing.message, words, words.editing) : post.replyTo && quote(post.replyTo, words);
  showBar($("#about"), about);
  showBar($("#attached"), !editing && post.picture?.preview);
  Object.assign($("#problem"), { textContent: problem, hidden: !problem });
  $("#attach").disabled = Boolean(editing);
  $("#slash").disabled = !["", "/"].includes(field.value);
  suggestCommands();
}

function showBar(bar, content) {
  bar.hidden = !content;
  bar.firstElementChild.replaceChildren(content || "");
}

function suggestCommands() {
  const typed = /^\/(\w*)$/.exec(field.value)?.[1].toLowerCase();
  const offered = typed === undefined || draft.edit ? [] : view.commands;
  const matching = offered.filter(({ command }) => command.startsWith(typed));
  $("#commands").hidden = !matching.length;
  $("#commands").replaceChildren(...matching.map(({ command, description }) =>
    element("button", { onclick: () => insert(`/${command} `) },
      element("b", {}, `/${command}`), element("small", {}, description))));
}

// The server checks again, but here the answer comes before a caption is written or 10 MB are sent.
async function attach(file) {
  const owner = draft;
  const { limits, words } = view;
  const tooLarge = file.size > limits.bytes;
  const picture = !tooLarge && limits.types.includes(file.type) && await readPicture(file).catch(() => null);
  if (picture) owner.post.picture = picture;
  owner.problem = picture ? "" : `${file.name}: ${tooLarge ? words.too_large : words.not_a_picture}`;
  render();
  field.focus();
}

// The thumbnail is a canvas because the Content Security Policy allows no blob: or data: images.
async function readPicture(file) {
  const bitmap = await createImageBitmap(file, { resizeHeight: THUMBNAIL_PIXELS, resizeQuality: "medium" });
  const canvas = element("canvas", { width: bitmap.width, height: bitmap.height });
  canvas.getContext("2d").drawImage(bitmap, 0, 0);
  const url = await new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result), onerror: reject });
    reader.readAsDataURL(file);
  });
  return { base64: url.split(",")[1], preview: element("span", {}, canvas, lines(file.name, view.words.picture_note)) };
}

// The field empties at once, so that typing can go on. What is refused comes back, ahead of anything newer.
async function sendPost(send) {
  const owner = draft;
  const { post } = owner;
  if (!post.text.trim() && !post.picture) return;
  change({ post: { text: "" } });
  const problem = await send("say", { text: post.text, reply_to: post.replyTo?.id, picture: post.picture?.base64 });
  if (!problem) return;
  const text = [post.text, owner.post.text].filter(Boolean).join("\n");
  Object.assign(owner, { problem, post: { ...post, ...owner.post, text } });
  render();
}

async function saveEdit(send) {
  const owner = draft;
  const { message, text } = owner.edit;
  change({ edit: null });
  const problem = text !== message.text && await send("edit", { message: message.id, text });
  if (!problem) return;
  Object.assign(owner, { problem, edit: { message, text } });
  render();
}

function cancel() {
  if (draft.edit) change({ edit: null });
  else change({}, { replyTo: null });
}

function onKey(event) {
  if (event.isComposing) return;
  const lastPost = view?.messages.findLast(({ editable }) => editable);
  if (event.key === "Enter" && !event.shiftKey) $("#composer").requestSubmit();
  else if (event.key === "Escape") cancel();
  else if (event.key === "ArrowUp" && !field.value && lastPost) edit(lastPost);
  else return;
  event.preventDefault();
}

// `send(action, details)` resolves to the reason for a refusal, if there was one.
export function connectComposer(send) {
  $("#composer").onsubmit = (event) => {
    event.preventDefault();
    (draft.edit ? saveEdit : sendPost)(send);
  };
  field.onkeydown = onKey;
  field.oninput = () => {
    inField().text = field.value;
    change();
  };
  $("#slash").onclick = () => insert(field.value ? "" : "/");
  $("#about button").onclick = cancel;
  $("#attached button").onclick = () => change({}, { picture: null });
  $("#attach").onclick = () => $("#file").click();
  $("#file").onchange = ({ target }) => {
    if (target.files.length) attach(target.files[0]);
    target.value = ""; // or choosing the same file again would be no change
  };
}
