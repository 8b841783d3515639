"""Switches cuDNN off when PyTorch is imported, since this environment's cuDNN has no code for the card.

A .pth file loads this at every start of Python, so scripts need no change. It does not import PyTorch itself.
"""

import importlib.machinery
import sys
from types import ModuleType
from typing import Any, Optional


class CudnnOff:
    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Optional[Any]:
        if name != "torch":
            return None
        spec = importlib.machinery.PathFinder.find_spec(name, path, target)
        loader: Any = spec.loader if spec else None
        if loader is None:
            return spec
        load = loader.exec_module

        def load_and_switch_off(torch: ModuleType) -> None:
            load(torch)
            switch = torch._C._set_cudnn_enabled
            switch(False)
            # Many training scripts set torch.backends.cudnn.enabled = True by habit.
            torch._C._set_cudnn_enabled = lambda enabled: switch(False)
            enabled = vars(type(torch.backends.cudnn))["enabled"]
            enabled.setter = torch._C._set_cudnn_enabled

        loader.exec_module = load_and_switch_off
        return spec


sys.meta_path.insert(0, CudnnOff())
