# How to get a driver branch. The first entry that fits the branch and the system's name is shown.
# %1 is the branch. Rekindle never runs these commands, and none was tried on a real card.
format: 1
sources:
  ubuntu-stub: https://github.com/linuxmint/mintdrivers/issues/111
  debian-12: https://github.com/keylase/nvidia-patch/issues/677
  debian-13: https://github.com/NVIDIA/cuda-repo-management/issues/38
  open-modules: https://github.com/NVIDIA/open-gpu-kernel-modules

driver_advice:
  - branches: 470
    system: Ubuntu 2[4-9]|Mint 2[2-9]
    source: ubuntu-stub
    text: >-
      On this system the package nvidia-driver-470 is a stub that installs 535, which drops this card. Try
      “sudo apt install nvidia-driver-470-server”, check that it does not bring in 535, and stay on kernel 6.8 or 6.11.
  - branches: 470
    system: Debian.*12
    source: debian-12
    text: >-
      Enable the non-free and contrib components, run “sudo apt install linux-headers-amd64
      nvidia-tesla-470-driver libnvidia-tesla-470-cuda1”, and restart.
  - branches: ..470
    system: Debian
    source: debian-13
    text: This Debian has no package of driver %1. Ubuntu 22.04 has one.
  - branches: ..580
    system: Ubuntu|Mint|Pop
    source: open-modules
    text: Run “sudo apt install nvidia-driver-%1” (not the “-open” variant) and restart.
  - system: Ubuntu|Mint|Pop
    text: Run “sudo ubuntu-drivers install” and restart.
  - system: Windows
    text: Install it from NVIDIA's driver download page and restart.
  - text: Install it from your distribution's packages and restart.
