// Carries the reader's actions to Python, one at a time, and Python's markup back to the page.
// It runs before the page is parsed, so that Python starts early and no click is missed.
(() => {
  const setup = JSON.parse(document.getElementById("vk-setup").textContent);
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const waiting = []; // actions that Python has yet to answer; the first may be on its way
  const editing = new Set(); // controls whose new value has yet to be sent
  const unfolded = new WeakSet(); // <details> that the reader opened or closed
  const ready = new Set(); // the panels that Python has drawn
  let busy = false;
  let stopped = false;
  let worker;

  // Actions

  function sendNext() {
    while (stopped && waiting.length && !ready.has(waiting[0].panel)) waiting.shift();
    if (busy || !ready.has(waiting[0]?.panel)) return;
    busy = true;
    worker.postMessage({ ...waiting[0], url: location.href });
  }

  const keyOf = (control) => control.dataset.for ?? control.id;

  function send(control, field) {
    const action = { panel: control.closest("[data-panel]").id, key: keyOf(control) };
    action.value = control.dataset.value ?? (field.type === "checkbox" ? field.checked : field.value);
    if (field.type === "file") {
      if (!field.files.length) return;
      Object.assign(action, { files: [...field.files], limit: Number(field.dataset.limit) });
      field.value = "";
    }
    // A drag or a run of typing needs only its latest value.
    const unsent = waiting.length > Number(busy);
    if (control.dataset.send === "input" && unsent && waiting.at(-1).key === action.key) waiting.pop();
    waiting.push(action);
    editing.delete(action.key);
    document.getElementById(action.panel).setAttribute("aria-busy", "true");
    sendNext();
  }

  for (const type of ["click", "input", "change", "focusout"]) {
    document.addEventListener(type, ({ target }) => {
      const summary = type === "click" && target.closest?.("summary:not([data-send])");
      if (summary) unfolded.add(summary.parentElement);
      const control = target.closest?.("[data-panel] [data-send]");
      if (!control || (stopped && !ready.has(control.closest("[data-panel]").id))) return;
      if (type === control.dataset.send) send(control, type === "click" ? control : target);
      else if (type === "input") editing.add(keyOf(control));
      else if (type === "focusout" && editing.has(keyOf(control))) send(control, target);
    });
  }

  // A shared link differs from this page only in its fragment, which the cells read as they run.
  let linked = false;
  const followLink = () => linked && !busy && location.reload();
  addEventListener("hashchange", () => {
    linked = location.hash.includes("=");
    followLink();
  });

  // Markup

  const inHand = (key) => editing.has(key) || waiting.some((action) => action.key === key);

  function patch(element, { attributes, markup, children }, find) {
    const control = element.matches("details") ? element.firstElementChild : element;
    const held = control && inHand(keyOf(control));
    for (const name of new Set([...element.getAttributeNames(), ...Object.keys(attributes)])) {
      if (held && name === "open") continue;
      if (!(name in attributes)) element.removeAttribute(name);
      else if (element.getAttribute(name) !== attributes[name]) element.setAttribute(name, attributes[name]);
    }
    if (children) return arrange(element, children.map(find));
    const beforeAttributeUpdated = (name, node) =>
      name === "open" ? !unfolded.has(node) : !(held && ["value", "checked", "selected"].includes(name));
    const beforeNodeMorphed = (old, fresh) => element.matches("[data-send]") || !old.isEqualNode(fresh);
    const template = Object.assign(document.createElement("template"), { innerHTML: markup });
    Idiomorph.morph(element, [...template.content.childNodes], {
      morphStyle: "innerHTML",
      callbacks: { beforeAttributeUpdated, beforeNodeMorphed },
    });
  }

  function arrange(box, children) {
    const wanted = new Set(children);
    for (const old of [...box.childNodes]) if (!wanted.has(old)) old.remove();
    let next = box.firstChild;
    for (const child of children) {
      if (child === next) next = next.nextSibling;
      else box.insertBefore(child, next);
    }
  }

  function setStatus(panel, state, message) {
    const line = panel.querySelector(":scope > .vk-status");
    if (panel.dataset.state !== state) panel.dataset.state = state;
    if (line.textContent !== message) line.textContent = message;
    const awaited = ready.has(panel.id) && waiting.some((action) => action.panel === panel.id);
    if (!awaited) panel.removeAttribute("aria-busy");
  }

  function paint({ id, state, message, patches }) {
    const panel = document.getElementById(id);
    if (!panel) return;
    if (patches.length) {
      const focused = panel.contains(document.activeElement) && document.activeElement;
      const known = new Map([...panel.querySelectorAll("[id]")].map((node) => [node.id, node]));
      for (const each of patches) {
        if (!known.has(each.id)) known.set(each.id, document.createElement(each.element));
        patch(known.get(each.id), each, (child) => known.get(child));
      }
      if (focused) keepFocus(panel, focused);
      announceSoon(panel);
    }
    ready.add(id);
    setStatus(panel, state, message);
  }

  // When the focused control is gone or disabled, the keyboard carries on from its nearest box.
  function keepFocus(panel, focused) {
    const usable = (node) => node?.isConnected && !node.matches(":disabled") && !node.closest("[hidden]");
    let target = focused.isConnected ? focused : document.getElementById(focused.id);
    while (target && !usable(target)) target = target.parentElement;
    target ??= panel;
    if (target === document.activeElement) return;
    if (target.tabIndex < 0) target.tabIndex = -1;
    target.focus({ preventScroll: true });
  }

  // Screen readers hear what is new in a panel's results, once it has stopped changing.
  const heard = new WeakMap();
  const timers = new WeakMap();

  function resultLines(panel) {
    return [...panel.querySelectorAll("[data-result]")].flatMap((result) => [
      ...[...result.querySelectorAll("[role=img]")].map((image) => image.getAttribute("aria-label")),
      ...(result.closest("[hidden]") ? [] : (result.innerText ?? "").split("\n")),
    ]);
  }

  function announceSoon(panel) {
    if (!heard.has(panel)) return heard.set(panel, new Set(resultLines(panel)));
    clearTimeout(timers.get(panel));
    const announce = () => {
      const lines = new Set(resultLines(panel));
      const news = [...lines].filter((line) => line?.trim() && !heard.get(panel).has(line));
      heard.set(panel, lines);
      if (news.length) document.getElementById("vk-news").textContent = news.slice(0, 6).join(". ");
    };
    timers.set(panel, setTimeout(announce, 500));
  }

  // Python

  async function stop(failure, broken) {
    await parsed;
    stopped = true;
    if (failure) console.error(failure);
    const cause = failure?.split("\n").pop() ?? "Its cell showed no panel this time.";
    sendNext();
    for (const panel of document.querySelectorAll("[data-panel]")) {
      if (ready.has(panel.id) && panel.id !== broken) continue;
      setStatus(panel, "failed", `Python could not run this panel. Try reloading. (${cause})`);
    }
  }

  try {
    const script = document.currentScript.src;
    worker = new Worker(new URL("worker.js", script), { type: "module" });
    worker.onerror = (error) => stop(error.message ?? "Its program could not be fetched.");
    worker.onmessage = async ({ data }) => {
      await parsed;
      const answered = data.answered && waiting.shift();
      if (answered) busy = false;
      if ("failure" in data) return stop(data.failure, answered.panel);
      if (data.finished) return document.querySelector("[data-state=loading]") && stop();
      JSON.parse(data.panels).forEach(paint);
      followLink();
      sendNext();
    };
    const site = new URL(setup.script.root || ".", location.href).pathname;
    worker.postMessage({ ...setup, site, url: location.href });
  } catch (error) {
    stop(error.message);
  }

  parsed.then(() => {
    const news = '<div id="vk-news" class="visually-hidden" aria-live="polite"></div>';
    document.body.insertAdjacentHTML("beforeend", news);
  });
})();
