// These runners take packages or classes, never files.
import { nearest, type Stack, upFrom, within, word } from './project';

export const go: Stack = {
  manifests: ['go.mod'],
  code: /\.go$/,
  guess({ folder }) {
    // A file under testdata belongs to the package above it.
    const inModule = folder === '' ? '' : `f=\${f#${word(folder)}/}; `;
    const packages = `$(for f in {tests}; do ${inModule}dirname "./\${f%%testdata/*}_"; done | sort -u)`;
    return {
      setup: within(folder, 'go mod download'),
      grading: within(folder, `go test -json -count=1 ${packages} > {junit}`),
      suite: within(folder, 'go test -json -count=1 ./... > {junit}'),
    };
  },
};

export const cargo: Stack = {
  manifests: ['Cargo.toml'],
  code: /\.rs$/,
  guess({ folder }) {
    const test = folder === '' ? 'cargo test --workspace' : within(folder, 'cargo test');
    return { setup: `${test} --no-run`, grading: test };
  },
};

/** Maven and Gradle write a report for each class. This joins them, and keeps the build's exit status. */
const withReports = (command: string, folder: string) =>
  `${command}; status=$?; { echo '<testsuites>'; find . -path '*/${folder}/TEST-*.xml' -exec sed 's/<?xml[^>]*>//' {} +; echo '</testsuites>'; } > {junit}; exit $status`;

const JVM = /\.(?:java|kt|scala|groovy)$/;

export const maven: Stack = {
  manifests: ['pom.xml'],
  code: JVM,
  guess({ folder, paths }) {
    const top = upFrom(folder).findLast((each) => paths.has(`${each}pom.xml`)) ?? folder;
    const module = top === folder ? '' : ` -pl ${word(folder.slice(top.length))} -am`;
    const mvn = within(top, `${paths.has(`${top}mvnw`) ? './mvnw' : 'mvn'} -B -q${module}`);
    const classes = '"$(for f in {tests}; do basename "./${f%.*}"; done | paste -sd, -)"';
    return {
      setup: `${mvn} test -DskipTests`,
      suite: withReports(`${mvn} test -Dmaven.test.failure.ignore`, 'surefire-reports'),
      grading: withReports(
        `${mvn} test -Dtest=${classes} -Dsurefire.failIfNoSpecifiedTests=false`,
        'surefire-reports',
      ),
    };
  },
};

export const gradle: Stack = {
  manifests: ['build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'],
  code: JVM,
  guess(project) {
    const wrapper = nearest(project, 'gradlew');
    const program = wrapper === undefined ? 'gradle' : `./${word(`${wrapper}gradlew`)}`;
    const run = `${program} --no-daemon${project.folder === '' ? '' : ` -p ${word(project.folder)}`}`;
    // A filter by class fails in every subproject that lacks the class, so all the tests run.
    return {
      setup: `${run} testClasses`,
      grading: withReports(`${run} --no-build-cache --continue test`, 'test-results/*'),
    };
  },
};
