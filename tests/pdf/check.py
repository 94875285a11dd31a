#!/usr/bin/env python3
"""check.py BOOK PDFS [EDITION]...: compares each edition's PDF, as poppler reads it, with its pages."""

import html
import json
import re
import subprocess
import sys
import unicodedata
from pathlib import Path
from xml.etree import ElementTree

MM = 72 / 25.4
LEFT, RIGHT, TOP, BOTTOM = 22 * MM, 188 * MM, 20 * MM, 273 * MM  # The text's area, in points.
SLACK = 2
CHECKOUT = Path(__file__).parents[2]
WORDS = {"en": {"exercise": "Exercise", "answer": "Answer"}, "zh": {"exercise": "习题", "answer": "答案"}}
# What the PDF adds after a link.
DIRECTIONS = r"\(page\d+\)|\(inthewebedition\)|（第\d+页）|（见网页版）"


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


def squeezed(text):
    """Without spaces, or the mark that the style sheet puts before an untranslated paragraph."""
    return "".join(unicodedata.normalize("NFC", text).split()).replace("〔待译〕", "")


def plain(markup):
    return squeezed(html.unescape(re.sub(r"<[^>]*>", "", markup)))


def text_of(node):
    return squeezed("".join(node.itertext()))


def headings_of(page, words):
    """Each heading's level and its title on paper, where sections are numbered and exercises say so."""
    label = re.search(r"<h1><small>[^<]*?(\d+|\b[A-Z]\b)", page)
    sections = 0
    for exercise, level, title in re.findall(r"(data-exercise[^>]*>\s*)?<h([123])\b[^>]*>(.*?)</h\2>", page, re.S):
        sections += level == "2"
        prefix = words["exercise"] if exercise else f"{label[1]}.{sections}" if label and level == "2" else ""
        yield int(level), prefix + plain(re.sub(r'<span class="math">.*?</span>', "", title))


class Edition:
    def __init__(self, book, name, pdf):
        self.book, self.pdf, self.words = book, pdf, WORDS[name]
        folder = book / name.removeprefix("en")
        lists = re.split(r'<p class="part">', (folder / "index.html").read_text().split("</nav>")[0])
        names = re.findall(r'<li><a href="(\w+)\.html"', "".join(lists[:3]))
        names += [page for page in ("programs", "exercises", "tables", "regress_fit") if (folder / f"{page}.html").exists()]
        self.sources = {page: re.search(r"<main.*</main>", (folder / f"{page}.html").read_text(), re.S)[0]
                        for page in names}
        self.sources["index"] = self.sources["index"].split("</h1>", 1)[1]  # Its title is on the cover.
        self.sources = {page: re.sub(r'<h2 id="in-the-browser">.*?(?=<h2|</main>)', "", source, flags=re.S)
                        for page, source in self.sources.items()}
        self.html = "".join(self.sources.values())
        self.headings = [heading for page in self.sources.values() for heading in headings_of(page, self.words)]
        # Only what lies inside the margins, so that whatever is cut off there counts as missing.
        area = f"-x {LEFT - SLACK:.0f} -y {TOP - SLACK:.0f} -W {RIGHT - LEFT + 2 * SLACK:.0f} " \
               f"-H {BOTTOM - TOP + 2 * SLACK:.0f}"
        self.texts = run("pdftotext", "-raw", *area.split(), pdf, "-").decode().split("\f")[:-1]
        self.pages = [squeezed(page) for page in self.texts]
        self.text = re.sub(DIRECTIONS, "", "".join(self.pages))
        self.targets = {name: int(page) for page, name in
                        re.findall(r'(\d+) \[.*"(.*)"', run("pdfinfo", "-dests", pdf).decode())}
        xml = run("pdftohtml", "-xml", "-i", "-q", "-zoom", "1", "-stdout", pdf).decode(errors="replace")
        self.layout = ElementTree.fromstring(re.sub(r"</?[bi]>|[\x00-\x08\x0b-\x1f]", "", xml))
        self.bookmarks = [(text_of(item), int(item.get("page"))) for item in self.layout.iter("item")]

    def links(self, page):
        """The text and the target page of each link on a page that leads inside the PDF."""
        return [(text_of(a), int(a.get("href").split("#")[1]))
                for a in self.layout.findall("page")[page - 1].iter("a") if "://" not in a.get("href")]


def fonts_are_embedded(book):
    fonts = run("pdffonts", book.pdf).decode().splitlines()[2:]
    yield from (font for font in fonts if font.split()[-5] != "yes")
    if not any("CharisSIL" in font for font in fonts):
        yield "the text is not in Charis"


def figures_are_vectors(book):
    yield from run("pdfimages", "-list", book.pdf).decode().splitlines()[2:]


def headings_have_bookmarks(book):
    titles = iter(title for title, _ in book.bookmarks)
    yield from (f"none, in order, for {title}" for _, title in book.headings if title not in titles)
    yield from (f"{title} is not on page {page}" for title, page in book.bookmarks
                if title not in book.pages[page - 1])


def contents_are_true(book):
    """Each chapter and section is listed with its bookmark's page, and links to it."""
    first = book.targets["index"]
    contents = "".join(book.pages[2:first - 1])
    links = [link for page in range(3, first) for link in book.links(page)]
    bookmarks = iter(book.bookmarks[1:])
    for level, title in book.headings:
        page = next((page for text, page in bookmarks if text == title), 0)
        listed = re.search(re.escape(f"{title}{page}"), contents) and (str(page), page) in links
        if level < 3 and not listed:
            yield f"{title} is not listed at page {page}"


def pages_are_numbered(book):
    for page in book.layout.findall("page")[1:]:
        if page.get("number") not in [text_of(t) for t in page.iter("text") if int(t.get("top")) > BOTTOM]:
            yield f"page {page.get('number')}"


def text_is_whole_and_searchable(book):
    """Every paragraph, caption, table cell, line of a listing and line of output, between formulas."""
    shown_again = r'<details><summary>[^<]*</summary><pre[^>]*><samp>[^<]*</samp></pre>\s*</details></div>(?=\s*<pre class="output">)'
    markup = re.sub(shown_again, "\0", book.html, flags=re.S)
    markup = re.sub(r'<div class="(slider|files)".*?</div>(\s*<pre.*?</div>)?|<summary>.*?</summary>', "\0",
                    markup, flags=re.S)
    markup = re.sub(r'<span class="math[^>]*>.*?</span>', "\0", markup, flags=re.S)
    markup = re.sub(r"<samp>.*?</samp>", lambda output: output[0].replace("\n\n", "\0"), markup, flags=re.S)
    pieces = {plain(piece) for piece in re.split(r"\0|</?(?:p|div|li|t[dh]|h\d|pre|figcaption)\b[^>]*>", markup)}
    yield from (piece[:200] for piece in sorted(pieces) if piece not in book.text)


def figures_keep_their_captions(book):
    """A figure has text of its own, so a page that starts with a caption has lost its figure."""
    for label in re.findall(r"<figcaption><b>(.*?)</b>", book.html):
        yield from (label for page in book.pages if page.startswith(plain(label)))


def pictures_of(book):
    """Each page as rows of grey levels, at four points to the pixel."""
    pictures = run("pdftoppm", "-gray", "-r", "18", book.pdf)
    header = re.match(rb"P5\s(\d+) (\d+)\s255\s", pictures)
    width, height = int(header[1]), int(header[2])
    for page in range(len(book.pages)):
        start = page * (header.end() + width * height) + header.end()
        yield [pictures[start + y * width:start + (y + 1) * width] for y in range(height)]


def margins_are_blank_and_pages_half_full(book):
    for page, rows in enumerate(pictures_of(book), 1):
        if any(min(row[:int(LEFT / 4) - 1] + row[int(RIGHT / 4) + 2:]) < 250 for row in rows):
            yield f"page {page} has ink in its margin"
        if all(min(row) >= 250 for row in rows[int((TOP + BOTTOM) / 8):int(BOTTOM / 4)]):
            yield f"page {page} is under half full"


def no_page_starts_with_a_last_line(book):
    """Of a paragraph, or of a block in a listing."""
    prose = re.sub(r'<span class="math[^>]*>.*?</span>', "", book.html, flags=re.S)
    paragraphs = {plain(paragraph) for paragraph in re.findall(r"<p>(.*?)</p>", prose, re.S)}
    for page, text in enumerate(book.texts, 1):
        lines = [squeezed(line) for line in text.splitlines()[:2]]
        alone = lines[0] not in paragraphs and any(
            paragraph.endswith(lines[0]) and book.pages[page - 2].endswith(paragraph[:-len(lines[0])][-8:])
            for paragraph in paragraphs)
        if alone or any(line.startswith("}") for line in lines):
            yield f"page {page} starts with {lines[0]}"


def links_lead_somewhere(book):
    addresses = [line.split()[-1] for line in run("pdfinfo", "-url", book.pdf).decode().splitlines()[1:]]
    yield from (address for address in addresses if not re.match("https?://", address))
    for page in range(1, len(book.pages) + 1):
        yield from (f"{text} on page {page}" for text, target in book.links(page)
                    if not 1 <= target <= len(book.pages))


def hints_and_solutions_are_at_the_back_and_linked_both_ways(book):
    exercises = re.findall(r'data-exercise="(\w+)">\s*<h3[^>]*>(.*?)</h3>', book.html, re.S)
    if not exercises:
        yield "the book has no exercises"
    for name, title in exercises:
        task = next(page for text, page in book.bookmarks if text == book.words["exercise"] + plain(title))
        forward = [link for page in range(task, task + 4) for link in book.links(page)]
        for part in ("hints", "solutions"):
            answer = book.targets.get(f"{part}.{name}", 0)
            if not (answer >= book.targets[part] and
                    any(target == answer and str(answer) in text for text, target in forward) and
                    any(target == task and str(task) in text for text, target in book.links(answer))):
                yield f"{part} of {name}"


def guesses_are_answered_at_the_back(book):
    """Each "Check yourself" and each thing to try points to the page of its answer, which is not near it."""
    ahead = "".join(book.pages[:book.targets["answers"] - 1])
    everything = plain(book.html)
    questions = 0
    for name, page in book.sources.items():
        checks = [aside.split("</summary>")[1] for aside in re.findall(r"<aside>.*?</aside>", page, re.S)
                  if "<details>" in aside]
        tries = "".join(re.findall(r'<h2 id="things-to-try">.*?(?=<h2|</main>)', page, re.S))
        outputs = re.findall(r'<div class="run.*?<samp>(.*?)</samp>', tries, re.S)
        for answer in checks + outputs:
            questions += 1
            words = max(map(plain, re.split(r'<span class="math.*?</span>', answer, flags=re.S)), key=len)
            if len(words) > 20 and ahead.count(words) >= everything.count(words):
                yield f"{name} prints {words[:60]}"
    pointers = re.findall(rf"{book.words['answer']}(\d+[a-z])(?::page|：第)", ahead)
    if not 0 < questions == len(pointers):
        yield f"{questions} questions have {len(pointers)} pointers"
    for label in pointers:
        title, page = book.words["answer"] + label, book.targets[f"answers.{label}"]
        if title not in book.pages[page - 1] or not re.search(rf"{title}(:page|：第){page}", ahead):
            yield f"{title} is not where its question says"


def no_output_appears_twice(book):
    outputs = re.findall(r"<samp>(.*?)</samp>", book.html, re.S)
    tables = {plain(block) for output in outputs for block in output.split("\n\n") if block.strip().count("\n") >= 2}
    for table in sorted(tables):
        if book.text.count(table) > sum(table in other for other in tables):
            yield table[:100]


def nothing_asks_for_a_screen(book):
    """A slider may be named only by a sentence about screens, or as what the option --page writes."""
    gesture = r"\b(drag(s|ging)?|click\w*|unfold\w*|hover\w*|scroll\w*|tap|sliders?)\b|拖[动一]|[点单]击|点开|悬停|滑块"
    text = " ".join(" ".join(book.texts).split())
    for sentence in re.split(r"\. |。", re.sub(r"(?<=[^ -~]) (?=[^ -~])", "", text)):
        if re.search(gesture, sentence, re.I) and not re.search("On a screen|在屏幕上|--page", sentence):
            yield sentence[-200:]


def links_to_missing_pages_say_where_those_are(book):
    text = "".join(book.pages)
    for page, words in re.findall(r'<a href="(?:\.\./)?(\w+)\.html[^"]*"[^>]*>(.*?)</a>',
                                  re.sub(r'<div class="files".*?</div>', "", book.html, flags=re.S), re.S):
        if page not in book.sources and not re.search(rf"{re.escape(plain(words))}(\(intheweb|（见网页版)", text):
            yield f"{plain(words)} leads to {page}.html"


# Options of the frames that a caption or its paragraph speaks of.
PROMISED = {"descent#figure-rate": ["--rate 5.72e-07"], "regularization#figure-lambda": ["--lambda 10000"],
            "scaling#figure-angle": ["--angle 63.4", "--angle 153.4"]}


def sliders_show_the_frames_chosen(book):
    unseen = dict(PROMISED)
    for name, page in book.sources.items():
        for figure, frames, chosen, caption in re.findall(
                r'<figure id="([^"]*)">\s*<img[^>]*>\s*<div class="slider" data-frames="([^"]*)" data-paper="([^"]*)"'
                r".*?<figcaption><b>(.*?)</b>", page, re.S):
            frames = json.loads(html.unescape(frames))
            commands = [frames[int(number) - 1][2] for number in chosen.split()]
            wanted = [squeezed(words) for words in commands + unseen.pop(f"{name}#{figure}", [])]
            if not commands or not any(all(words in text for words in wanted + [plain(caption)]) for text in book.pages):
                yield f"{figure} of {name} lacks one of {wanted}"
    yield from (f"there is no {figure}" for figure in unseen)


def version_licence_and_credits_are_given(book):
    version = re.search(r"project\(regress VERSION (\S+)", (CHECKOUT / "CMakeLists.txt").read_text())[1]
    needed = [version, (CHECKOUT / "LICENSE").read_text(), "OpenIntro", "Song Chen", "CC BY 4.0", "10.24432/C5JS49"]
    yield from (words[:40] for words in needed if squeezed(words) not in book.pages[1])


def index_finds_every_term(book):
    """Each term of the glossary is listed with pages that have it, or at least its first letters."""
    entries = re.findall(r"<li><strong>(.*?)</strong>(.*?)<br", (book.book / "glossary.html").read_text())
    lines = re.findall(r"(?m)^(.*?)((?: \d+)+)$", "\n".join(book.texts[book.targets["terms"] - 1:]))
    index = {squeezed(name): numbers.split() for name, numbers in lines}
    for term, chinese in entries:
        english, names = plain(term).replace("†", ""), [plain(name) for name in re.split("[/、）†]", chinese) if plain(name)]
        pages = next((index[name + english] for name in ["", *names] if name + english in index), [])
        if not pages:
            yield f"{term} has no page"
        for page in pages:
            if not any(name.lower() in book.pages[int(page) - 1].lower() for name in [re.split("[ ,]", term)[0][:6], *(name[:2] for name in names)]):
                yield f"{term} is not on page {page}"
    if not entries:
        yield "the glossary has no terms"


CHECKS = [fonts_are_embedded, figures_are_vectors, headings_have_bookmarks, contents_are_true,
          pages_are_numbered, text_is_whole_and_searchable, figures_keep_their_captions,
          margins_are_blank_and_pages_half_full, no_page_starts_with_a_last_line, links_lead_somewhere,
          hints_and_solutions_are_at_the_back_and_linked_both_ways, guesses_are_answered_at_the_back,
          no_output_appears_twice, nothing_asks_for_a_screen, links_to_missing_pages_say_where_those_are,
          sliders_show_the_frames_chosen, version_licence_and_credits_are_given, index_finds_every_term]


def main(pages, pdfs, *editions):
    failed = False
    for name in editions or ("en", "zh"):
        book = Edition(Path(pages), name, Path(pdfs, f"regression-evolved-{name}.pdf"))
        for check in CHECKS:
            faults = list(check(book))
            print(f"{name}: {check.__name__}:", f"{len(faults)} FAULTS" if faults else "yes")
            for fault in faults[:10]:
                print("   ", fault)
            failed = failed or bool(faults)
    return failed


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
