// A slider only chooses among frames that its chapter's program has computed and drawn.
for (const slider of document.querySelectorAll(".slider")) {
  const frames = JSON.parse(slider.dataset.frames); // Each is [picture, numbers, command].
  const input = slider.querySelector("input");
  const picture = slider.closest("figure").querySelector("img");

  // Every frame's text shares one cell, so the tallest sets its height and nothing shifts.
  const stack = (selector, tag, field) => {
    const texts = frames.map((frame) =>
      Object.assign(document.createElement(tag), { textContent: frame[field] }));
    slider.querySelector(selector).replaceChildren(...texts);
    return texts;
  };
  const stacks = [stack(".numbers", "span", 1), stack(".command", "code", 2)];
  const showTexts = (shown) => stacks.forEach((texts) =>
    texts.forEach((text, i) => (text.style.visibility = i === shown ? "" : "hidden")));
  showTexts(input.valueAsNumber);

  // A frame is fetched when the thumb comes near it, and shown only once it has arrived.
  const fetched = [];
  const load = (i) => (fetched[i] ??= new Promise((arrived) => {
    const image = Object.assign(new Image(), { src: frames[i][0] });
    image.onload = image.onerror = () => arrived(image);
  }));

  input.addEventListener("input", async () => {
    const i = input.valueAsNumber;
    input.setAttribute("aria-valuetext", frames[i][1]);
    await load(i);
    if (i !== input.valueAsNumber) return;
    picture.src = frames[i][0];
    showTexts(i);
    [i - 1, i + 1].filter((near) => near in frames).forEach(load);
  });
}
