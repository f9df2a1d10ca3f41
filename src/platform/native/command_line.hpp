// Reads the arguments and runs the command that they name.
#pragma once

namespace mirrorball {

/// Returns the exit status: 0 done, 1 bad input or failure, 2 bad usage.
int runCommandLine(int argc, char** argv);

}  // namespace mirrorball
