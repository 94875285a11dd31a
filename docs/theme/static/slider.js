// A slider only chooses among frames that its chapter's program has computed and drawn.
for (const slider of document.querySelectorAll(".slider")) {
  const frames = JSON.parse(slider.dataset.frames); // Each is [picture, numbers, command].
  const input = slider.querySelector("input");
  const picture = slider.closest("figure").querySelector("img");
  const command = slider.querySelector(".command code");

  // Every frame's numbers share one cell, so the tallest sets its height and nothing shifts.
  const captions = frames.map(([, numbers]) =>
    Object.assign(document.createElement("span"), { textContent: numbers }));
  const showNumbers = (shown) =>
    captions.forEach((caption, i) => (caption.style.visibility = i === shown ? "" : "hidden"));
  slider.querySelector(".numbers").replaceChildren(...captions);
  showNumbers(input.valueAsNumber);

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
    command.textContent = frames[i][2];
    showNumbers(i);
    [i - 1, i + 1].filter((near) => near in frames).forEach(load);
  });
}
