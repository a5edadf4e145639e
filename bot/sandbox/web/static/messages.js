// Messages as elements. Text only ever enters the page as text nodes, so nothing in it can act as markup.

// What outlives a redraw: the quotes and spoilers that were opened, and the pictures, which would load again.
const opened = new Set();
const pictures = new Map();

export function forgetMessages() {
  opened.clear();
  pictures.clear();
}

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export function lines(first, second) {
  return element("span", { className: "lines" }, element("b", {}, first), element("small", {}, second));
}

export function avatar({ name, hue }) {
  if (hue === 0) return element("img", { className: "avatar", src: "/static/icon.svg", alt: "" });
  return element("span", { className: `avatar hue${hue}`, ariaHidden: "true" }, [...name][0]);
}

export function quote({ sender, text }, words, heading = sender.name) {
  return element("span", { className: `quote lines hue${sender.hue}` },
    element("b", {}, heading), element("span", {}, text || words.picture));
}

export function moment(unix, parts) {
  return new Date(unix * 1000).toLocaleString(document.documentElement.lang, { hourCycle: "h23", ...parts });
}

export const HOUR = { hour: "2-digit", minute: "2-digit" };
const DAY = { weekday: "long", day: "numeric", month: "long" };
const TIME_PARTS = {
  w: { weekday: "short" },
  d: { day: "2-digit", month: "2-digit", year: "2-digit" },
  D: { day: "numeric", month: "long" },
  t: HOUR,
  T: { ...HOUR, second: "2-digit" },
};
const TAGS = { bold: "b", italic: "i", underline: "u", strikethrough: "s", pre: "pre", blockquote: "blockquote" };

function readersTime({ unix_time: unix, date_time_format: format }, now) {
  if (format !== "r") return moment(unix, Object.assign({}, ...[...format].map((part) => TIME_PARTS[part])));
  const gap = unix - now;
  const [unit, seconds] = [["day", 86400], ["hour", 3600]].find(([, s]) => Math.abs(gap) >= s) ?? ["minute", 60];
  return new Intl.RelativeTimeFormat(document.documentElement.lang).format(Math.trunc(gap / seconds), unit);
}

function tappable(tag, className, children, action) {
  const run = (event) => {
    event.preventDefault();
    event.stopPropagation(); // a command in a quote must not fold the quote
    action(event.currentTarget);
  };
  return element(tag, {
    className, role: "button", tabIndex: 0, onclick: run,
    onkeydown: (event) => { if (["Enter", " "].includes(event.key)) run(event); },
  }, ...children);
}

// While it is shut its content is inert, so the first tap opens it and never sends a command inside.
function foldable(tag, className, children, key, shutLabel) {
  const content = element("span", {}, ...children);
  const fold = tappable(tag, className, [content], () => {
    const { top } = fold.getBoundingClientRect();
    if (!opened.delete(key)) opened.add(key);
    draw();
    // The chat grows upward, which would carry the first line away.
    fold.closest("#scroll")?.scrollBy(0, fold.getBoundingClientRect().top - top);
  });
  function draw() {
    content.inert = !opened.has(key);
    Object.assign(fold, { ariaExpanded: String(opened.has(key)), ariaLabel: content.inert ? shutLabel : null });
  }
  draw();
  return fold;
}

function styled(entity, children, key, page) {
  switch (entity.type) {
    case "spoiler": return foldable("span", "spoiler", children, key, page.words.spoiler);
    case "expandable_blockquote": return foldable("blockquote", "folded", children, key, page.words.whole_quote);
    case "bot_command": return tappable("span", "link", children, (target) => page.say(target.textContent));
    case "code": return tappable("code", "", children, (target) => page.draft(target.textContent));
    case "text_link": return tappable("span", "link url", children, () => page.follow(entity.url));
    case "mention":
    case "text_mention": return element("span", { className: "link" }, ...children);
    case "date_time":
      return element("time", {}, ...(entity.date_time_format ? [readersTime(entity, page.now)] : children));
    default: return element(TAGS[entity.type] ?? "span", {}, ...children);
  }
}

// Entities come outermost first, and count UTF-16 units, as JavaScript's strings do.
export function formatted({ id, text, entities }, page) {
  const waiting = [...entities];
  function between(position, end) {
    const nodes = [];
    while (waiting.length && waiting[0].offset < end) {
      const entity = waiting.shift();
      const after = entity.offset + entity.length;
      // Not by its offset, which moves when the message is edited.
      const key = [id, entity.type, entities.filter(({ type }) => type === entity.type).indexOf(entity)].join();
      nodes.push(text.slice(position, entity.offset), styled(entity, between(entity.offset, after), key, page));
      // A block ends its own line.
      position = after + Number(/blockquote|^pre$/.test(entity.type) && text[after] === "\n");
    }
    return [...nodes, text.slice(position, end)];
  }
  return element("span", { className: "text" }, ...between(0, text.length));
}

export function keys(message, page) {
  const key = (button) => element("button", { onclick: () => page.tap(message, button) }, button.label);
  return element("div", { className: "keys" }, ...message.keyboard.map((row) => element("div", {}, ...row.map(key))));
}

function attachment({ name, url, size }) {
  const kilobytes = Math.ceil(size / 1024).toLocaleString(document.documentElement.lang, { style: "unit", unit: "kilobyte" });
  return element("a", { className: "file", href: url, download: name },
    element("span", { className: "avatar", ariaHidden: "true" }, "↓"), lines(name, kilobytes));
}

function picture(url, words) {
  if (!pictures.has(url)) pictures.set(url, element("img", { src: url, alt: words.picture }));
  // A clone of a loaded picture has its size at once, so the chat does not jump.
  return element("a", { className: "picture", href: url, target: "_blank" }, pictures.get(url).cloneNode());
}

function tools(message, page) {
  const tool = (className, label, sign, action) =>
    element("button", { className, ariaLabel: label, title: label, onclick: () => action(message) }, sign);
  return element("div", { className: "tools" },
    message.editable && tool("edit", page.words.edit, "✎", page.edit),
    !message.ephemeral && tool("answer", page.words.reply, "↩", page.replyTo));
}

function bubble(message, page) {
  const { sender, reply, file, ephemeral, reaction } = message;
  const { words } = page;
  const stamp = `${message.edited ? words.edited : ""} ${moment(message.date, HOUR)}`;
  const row = element("article", { className: `message hue${sender.hue}` },
    avatar(sender),
    element("div", { className: "body" },
      element("div", { className: "bubble" },
        element("b", { className: "sender" }, sender.name, ephemeral && element("small", {}, words.only_you)),
        reply && quote(reply, words),
        file && attachment(file),
        message.picture && picture(message.picture, words),
        formatted(message, page),
        element("span", { className: "foot" },
          // Without the selector, ✍ is drawn as a thin outline.
          reaction && element("span", { className: "reaction", title: words.reaction }, `${reaction}\uFE0F`),
          element("time", { className: "stamp" }, stamp))),
      keys(message, page)),
    tools(message, page));
  row.classList.toggle("mine", message.mine);
  row.classList.toggle("ephemeral", ephemeral);
  return row;
}

export function history(messages, page) {
  let lastDay;
  return messages.flatMap((message) => {
    const day = moment(message.date, DAY);
    const heading = day === lastDay ? [] : [element("div", { className: "day" }, day)];
    lastDay = day;
    return [...heading, bubble(message, page)];
  });
}
