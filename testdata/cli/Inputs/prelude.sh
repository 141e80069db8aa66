# Starts a test in an empty folder. usage: source prelude.sh INPUTS FOLDER
rm -rf "$2" && mkdir -p "$2" && cd "$2" && cp "$1"/{good,bad}.mlir . || exit

# exits STATUS COMMAND... runs a command that must end so, and prints its errors in place of its output.
exits() {
  local status=0
  "${@:2}" 2>&1 >"${OUTPUT:-/dev/null}" || status=$?
  [[ $status == "$1" ]] || { echo "exit status $status, expected $1" >&2; return 1; }
}
