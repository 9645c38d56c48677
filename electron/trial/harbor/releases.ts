// The container's part of workspace/later-releases.ts, for the installers that may leave a release in the copy.
import type { OwnPackage } from '../workspace/later-releases';

const PROGRAM = String.raw`import csv, json, os, pathlib, re, shutil, sys
key = lambda name: re.sub(r"[-_./]+", "-", name.lower())
pinned = {}
for each in json.loads(sys.argv[1]):
    pinned.setdefault(key(each["name"]), []).extend(each["pinned"])
is_later = lambda name, version: version not in pinned.get(key(name), [version])
for folder, _, files in os.walk("."):
    here = pathlib.Path(folder)
    package = re.search(r"node_modules/((?:@[^/]+/)?[^/]+)$", folder)
    wheel = re.search(r"/([^/-]+)-([^/-]+)\.dist-info$", folder)
    if package and key(package[1]) in pinned and "package.json" in files:
        if is_later(package[1], json.loads((here / "package.json").read_bytes()).get("version")):
            shutil.rmtree(here)
    elif wheel and "RECORD" in files and is_later(*wheel.groups()):
        # The copy's own code is installed from a folder.
        if "direct_url.json" not in files or "dir_info" not in (here / "direct_url.json").read_text():
            for row in csv.reader((here / "RECORD").read_text().splitlines()):
                if row and not row[0].startswith(("/", "..")):
                    (here.parent / row[0]).unlink(missing_ok=True)
            shutil.rmtree(here)`;

/** Lines of shell that remove each installed release of the project which its lock file does not name. */
export const removingReleases = (packages: OwnPackage[]): string =>
  packages.length === 0
    ? ''
    : `# A later release of the project may hold the answer.
python3 - '${JSON.stringify(packages).replaceAll("'", '\\u0027')}' <<'END' || exit
${PROGRAM}
END
`;
