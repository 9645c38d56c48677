// The program that grades in a Harbor container. It is Python, since an image for another language has no Node.js.

/** It follows the app's own grade step by step, and names a test as the app's readers of reports do. */
export const VERIFIER = String.raw`"""Grades the work in the current folder by the rules in grade.json, and writes the reward to the file given."""
import json, os, pathlib, re, shutil, subprocess, sys, tempfile
from xml.etree import ElementTree

HERE = pathlib.Path(__file__).resolve().parent
TASK = json.loads((HERE / "grade.json").read_text(encoding="utf-8"))
EXIT_STATUS = ""
RUNS = 3


def git(*words, paths=()):
    command = ["git", "--git-dir=../.baseline.git", "--work-tree=.", "--literal-pathspecs", *words]
    listed = b"".join(os.fsencode(path) + b"\0" for path in paths)
    return os.fsdecode(subprocess.run(command, input=listed, stdout=subprocess.PIPE, check=True).stdout)


def snapshot(paths):
    """The files as they are now. These paths count even where git would ignore them."""
    git("add", "-A")
    git("update-index", "--add", "--replace", "-z", "--stdin", paths=filter(os.path.lexists, paths))
    return git("write-tree").strip()


def remove(path):
    if os.path.isdir(path) and not os.path.islink(path):
        shutil.rmtree(path)
    elif os.path.lexists(path):
        os.remove(path)


def with_test_settings(path, text, real, packages):
    """A file that serves both the product and its tests gets the tests' part from the real change."""
    if path.endswith("package.json"):
        try:
            own, theirs = json.loads(text), json.loads(real)
        except ValueError:
            return text
        scripts = (own.get("scripts", {}), theirs.get("scripts", {}), ["pretest", "test", "posttest"])
        for ours, wanted, keys in [(own, theirs, ["jest", "mocha", "ava"]), scripts]:
            for key in keys:
                ours.update({key: wanted[key]}) if key in wanted else ours.pop(key, None)
        for kind in ["devDependencies", "dependencies"] if packages else []:
            own[kind] = {**own.get(kind, {}), **theirs.get(kind, {})}
        return text if own == json.loads(text) else json.dumps(own, indent=2) + "\n"
    for section in [TASK["runnerSection"], *[TASK["packageSection"]] * packages]:
        wanted = re.findall(section, real, re.M)
        if re.findall(section, text, re.M) != wanted:
            text = re.sub(section, "", text, flags=re.M) + "\n" + "\n".join(wanted)
    return text


def with_tests():
    """Takes back the edits to tests and their tools, and lays the real change's over the work. Gives the result."""
    changes = git("diff-tree", "-r", "-z", "--name-status", "HEAD", snapshot(TASK["source"])).split("\0")
    changed = dict(zip(changes[1::2], changes[::2]))
    settings = dict(TASK["settings"])
    for path, status in changed.items():
        name = os.path.basename(path)
        if path in TASK["source"]:
            continue
        if status != "A" and path in TASK["ungraded"]:
            git("checkout", "-q", "HEAD", "--", path)
        elif status == "A" and (re.search(TASK["ungradedName"], name) or re.search(TASK["ungradedPath"], path)):
            remove(path)
        elif status == "M" and name in TASK["withSettings"]:
            settings[path] = {"real": git("show", "HEAD:" + path), "packages": False}
    for path, wanted in settings.items():
        if os.path.isfile(path) and not os.path.islink(path):
            file = pathlib.Path(path)
            text = file.read_text(encoding="utf-8", errors="surrogateescape")
            file.write_text(with_test_settings(path, text, **wanted), encoding="utf-8", errors="surrogateescape")
    # Work that adds packages keeps its own list of them.
    laid = [path for path in TASK["replaced"] if not (path in TASK["packageLists"] and path in changed)]
    for path in laid:
        remove(path)
    for path in laid:
        if os.path.lexists(HERE / "files" / path):
            os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
            shutil.copy(HERE / "files" / path, path, follow_symlinks=False)
    return snapshot(TASK["source"] + laid)


def results_in(report):
    """Each test's results, by its name: True if it passed, False if it failed, None if it was skipped."""
    cases = {}

    def stable(parts):
        return " > ".join(filter(None, parts)).replace(os.getcwd() + "/", "").replace(os.getcwd(), ".")

    def walk(node, suites):
        if node.tag == "testcase":
            said = " ".join([node.get("status", ""), *(child.tag for child in node)]).lower()
            skipped = re.search(r"\b(skip|notrun|disabled)", said)
            result = False if re.search(r"\b(fail|error)", said) else None if skipped else True
            name = stable([*dict.fromkeys([*suites, node.get("classname")]), node.get("name")])
            cases.setdefault(name, []).append(result)
        for child in node:
            walk(child, [*suites, node.get("name")] if node.tag == "testsuite" else suites)

    for path in report.glob("*.xml") if report.is_dir() else filter(os.path.exists, [report]):
        try:
            walk(ElementTree.parse(path).getroot(), [])
        except ElementTree.ParseError:
            text = path.read_text("utf-8", "replace")
            # Go's report holds all that its tests printed, so that belongs in the log.
            for line in re.findall(r'^\{.*"Output":"(?! *(?:=== |--- PASS)).*\}$', text, re.M):
                print(json.loads(line)["Output"], end="")
            events = re.findall(r'^\{.*"Action":"(?:pass|fail)".*"Test":.*\}$', text, re.M)
            for event in map(json.loads, events):
                name = stable([event["Package"], event["Test"]])
                cases[name] = [event["Action"] == "pass" and cases.get(name) != [False]]
    return cases


class Run:
    def __init__(self, tree, command, plants=()):
        git("read-tree", "--reset", "-u", tree)
        for path, text in plants:
            with open(path, "a", encoding="utf-8") as file:
                file.write(text)
        with tempfile.TemporaryDirectory() as folder:
            report = pathlib.Path(folder, "junit.xml")
            # Python would trust its compiled copy of a file with the same size and second.
            variables = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"}
            script = pathlib.Path(folder, "run.sh")
            script.write_text(command.replace(TASK["report"], str(report)), encoding="utf-8")
            status = subprocess.run(["sh", script], env=variables, stdin=subprocess.DEVNULL).returncode
            self.cases = results_in(report)
        self.passed = {EXIT_STATUS} if status == 0 else set()
        for name, results in self.cases.items():
            counts = range(1, min(results.count(True) + 1, len(results)))
            self.passed.update(f"{name} > at least {count} of this name" for count in counts)
            self.passed.update([name] if all(results) else [])

    def graded(self):
        return self.passed - {EXIT_STATUS} if self.cases else self.passed


def undated(name):
    return re.sub(TASK["dateParts"], "#", name)


def failures(first, command, required, needed=()):
    """A test counts against the work only if it passes with the real change now, and never with the work."""
    failed, controls = set(required) - first.passed, []
    while failed and len(controls) < RUNS and not any(failed & control.passed for control in controls):
        controls.append(Run(REAL, command))
    if controls:
        fresh = controls[0].graded() - set(required)
        for name in set(needed) - {EXIT_STATUS, *controls[0].cases, *controls[0].passed}:
            today = {other for other in fresh if undated(other) == undated(name)}
            failed = failed - {name} | today - first.passed if today else failed
    for _ in range(RUNS - 1):
        failed -= Run(WORK, command).passed if failed else set()
    # A name with a date or a random part is gone from a run that otherwise went well.
    for control in controls:
        if control.graded() - set(required):
            failed = {name for name in failed if name in (*needed, EXIT_STATUS, *control.cases, *control.passed)}
    charged = [name for name in failed if any(name in control.passed for control in controls)]
    if failed and not charged:
        sys.exit("No reward, since the real change now fails too: " + ", ".join(sorted(failed)))
    return sorted(name or "The command's exit status" for name in charged)


def notices_planted(tree):
    run = Run(tree, TASK["grading"], TASK["planted"])
    planted = [results for name, results in run.cases.items() if TASK["plantedName"] in name]
    return any(False in results for results in planted) if planted else not run.passed >= set(TASK["needed"])


def grade():
    """What fails in each step. A step runs only if it is asked for."""
    command, needed = TASK["grading"], TASK["needed"]
    yield failures(Run(WORK, command), command, needed + TASK["kept"], needed)
    if not notices_planted(WORK) and notices_planted(REAL):
        yield ["With this work, grading also passes a test that was made to fail."]
    for command in TASK["rest"]:
        first, required = Run(WORK, command), Run(REAL, command).graded()
        if required - first.passed:
            required &= Run("HEAD", command).passed
        yield failures(first, command, required)


ORIGINAL = snapshot(TASK["source"])
WORK = with_tests()
git("read-tree", "--reset", "-u", "HEAD")
git("apply", "--whitespace=nowarn", str(HERE / "solution.patch"))
REAL = with_tests()
if TASK["setup"]:
    git("read-tree", "--reset", "-u", WORK)
    subprocess.run(["sh", "-c", TASK["setup"]], stdin=subprocess.DEVNULL)
try:
    failure = next(filter(None, grade()), None)
finally:
    git("read-tree", "--reset", "-u", ORIGINAL)
print("\n  ".join(["Failed:", *failure]) if failure else "Passed.")
pathlib.Path(sys.argv[1]).write_text("0\n" if failure else "1\n")
`;
