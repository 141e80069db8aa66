# Starts a test of Python in a folder that holds its parts. usage: source prelude.sh TEST FOLDER
source "${1%/*}/../cli/Inputs/prelude.sh" "${1%/*}/../cli/Inputs" "$2" && split-file "$1" "$2" || exit
cp "${1%/*}/Inputs/checks.py" . && unset PYTHONPATH

# Debian's NumPy is for Debian's Python. A warning fails the test, and so does a bad free.
python() { MALLOC_PERTURB_=165 /usr/bin/python3 -W error "$@"; }
