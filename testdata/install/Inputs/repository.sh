# Starts a test in an empty folder, with the project's files committed to ./repository and that commit in $commit.
# usage: source repository.sh PROJECT FOLDER
rm -rf "$2" && mkdir -p "$2" && cd "$2" || exit
export GIT_DIR=$PWD/repository GIT_CONFIG_GLOBAL=/dev/null
git init -q --bare -b main && git -C "$1" --work-tree=. add -A &&
  git -C "$1" --work-tree=. -c user.name=Test -c user.email=test@example.com commit -qm Test &&
  commit=$(git rev-parse HEAD) || exit
unset GIT_DIR
