// Loaded before the command line by bytecode.mjs. At the end, it saves all that has been compiled of each chunk.
const { writeFileSync } = require('node:fs');
const vm = require('node:vm');

vm.Script = class extends vm.Script {
  constructor(code, options) {
    super(code, options);
    process
      .setMaxListeners(0)
      .on('exit', () =>
        writeFileSync(
          `${options.filename}.${process.version}-${process.platform}-${process.arch}`,
          this.createCachedData(),
        ),
      );
  }
};
