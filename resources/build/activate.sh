# shellcheck shell=bash
# Source this file in bash or zsh to use the environment's Python.
PATH="$(cd "$(dirname "${BASH_SOURCE[0]:-$0}")" && pwd)/bin:$PATH"
# A PyTorch in ~/.local would be found before this one.
PYTHONNOUSERSITE=1
export PATH PYTHONNOUSERSITE
