// Messages as elements. Text only ever enters the page as text nodes, so nothing in it can act as markup.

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

export function quote({ sender, text }) {
  return element("span", { className: `quote lines hue${sender.hue}` },
    element("b", {}, sender.name), element("span", {}, text));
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

function styled(entity, children, page) {
  const tappable = (tag, className, action) => element(tag, {
    className, role: "button", tabIndex: 0,
    onclick: (event) => action(event.currentTarget),
    onkeydown: (event) => event.key === "Enter" && action(event.currentTarget),
  }, ...children);
  const unfold = (target) => target.classList.toggle("open");
  switch (entity.type) {
    case "spoiler": return tappable("span", "spoiler", unfold);
    case "expandable_blockquote": return tappable("blockquote", "folded", unfold);
    case "bot_command": return tappable("span", "link", (target) => page.say(target.textContent));
    case "code": return tappable("code", "", (target) => page.draft(target.textContent));
    case "text_link": return tappable("span", "link", () => page.follow(entity.url));
    case "mention":
    case "text_mention": return element("span", { className: "link" }, ...children);
    case "date_time":
      return element("time", {}, ...(entity.date_time_format ? [readersTime(entity, page.now)] : children));
    default: return element(TAGS[entity.type] ?? "span", {}, ...children);
  }
}

// Entities come outermost first, and count UTF-16 units, as JavaScript's strings do.
export function formatted({ text, entities }, page) {
  const waiting = [...entities];
  function between(position, end) {
    const nodes = [];
    while (waiting.length && waiting[0].offset < end) {
      const entity = waiting.shift();
      const after = entity.offset + entity.length;
      nodes.push(text.slice(position, entity.offset), styled(entity, between(entity.offset, after), page));
      position = after;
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

function bubble(message, page) {
  const { sender, reply, file, ephemeral } = message;
  const stamp = `${message.edited ? page.words.edited : ""} ${moment(message.date, HOUR)}`;
  const row = element("article", { className: `message hue${sender.hue}` },
    avatar(sender),
    element("div", { className: "body" },
      element("div", { className: "bubble" },
        element("b", { className: "sender" }, sender.name, ephemeral && element("small", {}, page.words.only_you)),
        reply && quote(reply),
        file && attachment(file),
        formatted(message, page),
        element("time", { className: "stamp" }, stamp)),
      keys(message, page)),
    !ephemeral && element("button", {
      className: "answer", ariaLabel: page.words.reply, title: page.words.reply, onclick: () => page.replyTo(message),
    }, "↩"));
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
