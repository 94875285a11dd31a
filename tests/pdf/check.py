#!/usr/bin/env python3
"""check.py BOOK PDFS [EDITION]...: compares each edition's PDF, as poppler reads it, with its pages."""

import html
import re
import subprocess
import sys
import unicodedata
from pathlib import Path
from xml.etree import ElementTree

MM = 72 / 25.4
LEFT, RIGHT, TOP, BOTTOM = 22 * MM, 188 * MM, 20 * MM, 273 * MM  # The text's area, in points.
SLACK = 2


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


def squeezed(text):
    """Without spaces, or the mark that the style sheet puts before an untranslated paragraph."""
    return "".join(unicodedata.normalize("NFC", text).split()).replace("〔待译〕", "")


def plain(markup):
    return squeezed(html.unescape(re.sub(r"<[^>]*>", "", markup)))


def text_of(node):
    return squeezed("".join(node.itertext()))


class Edition:
    def __init__(self, folder, pdf):
        self.pdf = pdf
        lists = re.split(r'<p class="part">', (folder / "index.html").read_text().split("</nav>")[0])
        names = re.findall(r'<li><a href="(\w+)\.html"', "".join(lists[:3])) + ["programs", "exercises"]
        sources = [re.search(r"<main.*</main>", (folder / f"{name}.html").read_text(), re.S)[0]
                   for name in names]
        self.html = "".join(sources).split("</h1>", 1)[1]  # The front page's title is on the cover.
        self.headings = [(int(level), plain(re.sub(r'<span class="math">.*?</span>', "", title)))
                         for level, title in re.findall(r"<h([123])\b[^>]*>(.*?)</h\1>", self.html, re.S)]
        # Only what lies inside the margins, so that whatever is cut off there counts as missing.
        area = f"-x {LEFT - SLACK:.0f} -y {TOP - SLACK:.0f} -W {RIGHT - LEFT + 2 * SLACK:.0f} " \
               f"-H {BOTTOM - TOP + 2 * SLACK:.0f}"
        self.pages = [squeezed(page) for page in
                      run("pdftotext", "-raw", *area.split(), pdf, "-").decode().split("\f")[:-1]]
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
    first = book.bookmarks[1][1]
    contents = "".join(book.pages[1:first - 1])
    links = [link for page in range(2, first) for link in book.links(page)]
    bookmarks = iter(book.bookmarks[1:])
    for level, title in book.headings:
        page = next((page for text, page in bookmarks if text == title), 0)
        listed = re.search(rf"{re.escape(title)}{page}(?!\d)", contents) and (str(page), page) in links
        if level < 3 and not listed:
            yield f"{title} is not listed at page {page}"


def pages_are_numbered(book):
    for page in book.layout.findall("page")[1:]:
        if page.get("number") not in [text_of(t) for t in page.iter("text") if int(t.get("top")) > BOTTOM]:
            yield f"page {page.get('number')}"


def text_is_whole_and_searchable(book):
    """Every paragraph, caption, table cell, line of a listing and line of output, between formulas."""
    text = "".join(book.pages)
    markup = re.sub(r'<div class="(slider|files)".*?</div>(\s*<pre.*?</div>)?|<summary>.*?</summary>', "\0",
                    book.html, flags=re.S)
    markup = re.sub(r'<span class="math[^>]*>.*?</span>', "\0", markup, flags=re.S)
    pieces = {plain(piece) for piece in re.split(r"\0|</?(?:p|div|li|t[dh]|h\d|pre|figcaption)\b[^>]*>", markup)}
    yield from (piece[:200] for piece in sorted(pieces) if piece not in text)


def figures_keep_their_captions(book):
    """A figure has text of its own, so a page that starts with a caption has lost its figure."""
    for label in re.findall(r"<figcaption><b>(.*?)</b>", book.html):
        yield from (label for page in book.pages if page.startswith(plain(label)))


def margins_are_blank(book):
    scale = 18 / 72
    pictures = run("pdftoppm", "-gray", "-r", "18", book.pdf)
    header = re.match(rb"P5\s(\d+) (\d+)\s255\s", pictures)
    width, height = int(header[1]), int(header[2])
    for page in range(len(book.pages)):
        start = page * (header.end() + width * height) + header.end()
        rows = [pictures[start + y * width:start + (y + 1) * width] for y in range(height)]
        if any(min(row[:int(LEFT * scale) - 1] + row[int(RIGHT * scale) + 2:]) < 250 for row in rows):
            yield f"page {page + 1}"


def links_lead_somewhere(book):
    addresses = [line.split()[-1] for line in run("pdfinfo", "-url", book.pdf).decode().splitlines()[1:]]
    yield from (address for address in addresses if not re.match("https?://", address))
    for page in range(1, len(book.pages) + 1):
        yield from (f"{text} on page {page}" for text, target in book.links(page)
                    if not 1 <= target <= len(book.pages))


def answers_are_at_the_back_and_linked_both_ways(book):
    targets = dict((name, int(page)) for page, name in
                   re.findall(r'(\d+) \[.*"(.*)"', run("pdfinfo", "-dests", book.pdf).decode()))
    exercises = re.findall(r'data-exercise="(\w+)">\s*<h3[^>]*>(.*?)</h3>', book.html, re.S)
    if not exercises:
        yield "the book has no exercises"
    for name, title in exercises:
        task = next(page for text, page in book.bookmarks if text == plain(title))
        forward = [link for page in range(task, task + 4) for link in book.links(page)]
        for part in ("hints", "solutions"):
            answer = targets.get(f"{part}.{name}", 0)
            if not (answer >= targets["answers"] and
                    any(target == answer and str(answer) in text for text, target in forward) and
                    any(target == task and str(task) in text for text, target in book.links(answer))):
                yield f"{part} of {name}"


CHECKS = [fonts_are_embedded, figures_are_vectors, headings_have_bookmarks, contents_are_true,
          pages_are_numbered, text_is_whole_and_searchable, figures_keep_their_captions,
          margins_are_blank, links_lead_somewhere, answers_are_at_the_back_and_linked_both_ways]


def main(pages, pdfs, *editions):
    failed = False
    for name in editions or ("en", "zh"):
        book = Edition(Path(pages, name.removeprefix("en")), Path(pdfs, f"regression-evolved-{name}.pdf"))
        for check in CHECKS:
            faults = list(check(book))
            print(f"{name}: {check.__name__}:", f"{len(faults)} FAULTS" if faults else "yes")
            for fault in faults[:10]:
                print("   ", fault)
            failed = failed or bool(faults)
    return failed


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
