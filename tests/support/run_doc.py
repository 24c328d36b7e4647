"""Runs the commands that a page of the manual shows, in the current folder.

The conventions are in docs/architecture.md. Usage: run_doc.py PAGE
"""
import pathlib
import re
import subprocess
import sys

BLOCK = re.compile(r"^(?:<!-- file: (\S+) -->\n+)?```(\w*)\n(.*?)^```$", re.M | re.S)


def steps(block):
    """Each command, with its continuation lines, and the output shown below it."""
    for step in re.split(r"^\$ ", block, flags=re.M)[1:]:
        command, shown = re.match(r"((?:.*\\\n)*.*)\n((?s:.*))", step).groups()
        yield command, shown.splitlines()


def check(command, shown):
    status = re.search(r"# exits (\d+)$", command)
    done = subprocess.run(["bash", "-c", command], stdin=subprocess.DEVNULL, timeout=600,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")
    if done.returncode != (int(status[1]) if status else 0):
        sys.exit(f"$ {command}\nexit status {done.returncode}:\n{done.stdout}")
    position = 0
    for line in (line.strip() for line in shown):
        if line != "...":
            position = done.stdout.find(line, position)
            if position < 0:
                sys.exit(f"$ {command}\ndoes not print: {line}\nbut:\n{done.stdout}")
            position += len(line)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text("utf-8")), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def check_links(page, text):
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", text))
    for path, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            sys.exit(f"broken link: {path}#{anchor}")


def main():
    page = pathlib.Path(sys.argv[1])
    text = page.read_text("utf-8")
    for name, language, block in BLOCK.findall(text):
        if name:
            pathlib.Path(name).write_text(block, "utf-8")
        elif language == "console":
            for command, shown in steps(block):
                check(command, shown)
    check_links(page, text)


main()
