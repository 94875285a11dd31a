// Where the site's script starts, on every page.
import { element } from "./elements.js";
import "./page.css";
import { addProgress, addWarning, addWorkbook } from "./sidebar.js";
import { words } from "./words.js";
import { Answer } from "./workbook.js";

const sections = [...document.querySelectorAll("[data-exercise]")];

async function start() {
  // Beside this script, wherever the page is.
  const response = await fetch(new URL("exercises.json", import.meta.url), { cache: "no-cache" });
  const answers = (await response.json()).map((exercise) => new Answer(exercise));
  addProgress(answers);
  addWorkbook(answers);
  addWarning();
  if (sections.length === 0) return;

  // With esbuild's `splitting`, this spares the other pages CodeMirror.
  const { addEditor } = await import("./exercise.js");
  for (const section of sections) {
    addEditor(section, answers.find(({ name }) => name === section.dataset.exercise), answers);
  }
  sections[0].previousElementSibling.replaceChildren(
    `${words.introduction} `, element("a", { href: "exercises.html" }, words.manual));
}

start().catch((error) => {
  sections[0]?.before(element("p", { role: "alert" }, words.unavailable));
  throw error;
});

const classTableNote = document.querySelector("#your-class-in-one-table ~ aside");
if (classTableNote) import("./teachers/page.js").then(({ addClassTable }) => addClassTable(classTableNote));
