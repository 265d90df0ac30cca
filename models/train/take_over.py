"""Put an exported network back into a form that can be trained further."""

from __future__ import annotations

from collections import defaultdict
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from torch import nn

from models.render import Dice, Scene
from models.train.locator import STRIDE, IndexMap
from models.train.supply import Supply

SCENES_MEASURED = 120
USUAL_WEIGHT = 0.1  # the spread of a filter's weights, which sets how far a step of training moves it
FIRING = -2.5  # the logit of a cell that is at an index

Layers = dict[str, list[list[torch.Tensor]]]


@torch.no_grad()
def take_over(network: Any, file: Path, supply: Supply, scenes: list[Scene]) -> None:
    """Give the network the file's weights, so that it answers as the file does."""
    layers, dice = _layers_in(file), Dice(5)
    pictures = [example[0] for scene in scenes[:SCENES_MEASURED] for example in supply.cut(dice, scene)]
    sample = torch.from_numpy(supply.prepare(np.array(pictures))).permute(0, 3, 1, 2)
    convolutions, norms = (
        [part for part in network.eval().modules() if isinstance(part, kind)] for kind in (nn.Conv2d, nn.BatchNorm2d)
    )
    for norm, convolution, (weight, bias) in zip(norms, convolutions, layers["Conv"], strict=False):
        scale = weight.square().mean(dim=(1, 2, 3)).sqrt().clamp(min=1e-6) / USUAL_WEIGHT
        convolution.weight.copy_(weight / scale[:, None, None, None])
        norm.register_forward_pre_hook(partial(_unfold, scale, bias))
    (_take_crop_head if layers["Gemm"] else _take_locator_head)(network, layers, sample)


def _layers_in(file: Path) -> Layers:
    """The weights of each layer, in order, by kind of layer."""
    graph = onnx.load(file).graph
    weights = {weight.name: torch.tensor(onnx.numpy_helper.to_array(weight)) for weight in graph.initializer}
    layers: Layers = defaultdict(list)
    for node in graph.node:
        layers[node.op_type].append([weights[name] for name in node.input if name in weights])
    return layers


def _unfold(scale: torch.Tensor, bias: torch.Tensor, norm: Any, given: tuple[torch.Tensor]) -> None:
    """The export folded this normalisation away. Measure it afresh, and let it only scale and add the bias."""
    norm.running_var, norm.running_mean = torch.var_mean(given[0], dim=(0, 2, 3))
    norm.weight.copy_((norm.running_var + norm.eps).sqrt() * scale)
    norm.bias.copy_(norm.running_mean * scale + bias)


def _take_crop_head(network: Any, layers: Layers, sample: torch.Tensor) -> None:
    dense, norm = network.body[-3:-1]
    own = (dense.weight.T, norm.weight, norm.bias, norm.running_mean, norm.running_var, *network.head.parameters())
    for part, value in zip(own, layers["MatMul"][0] + layers["BatchNormalization"][0] + layers["Gemm"][0], strict=True):
        part.copy_(value)
    network(sample)


def _take_locator_head(model: Any, layers: Layers, sample: torch.Tensor) -> None:
    """Boxes are not exported, and training needs them: they are fitted to the keypoints by least squares."""
    head, (weight, bias) = model.model[-1], layers["Conv"][-1]
    boxes, score, points = head.cv2[0][0], head.cv3[0][0], head.cv4[0][0]
    score.load_state_dict({"weight": weight[:1], "bias": bias[:1]})
    points.load_state_dict({"weight": weight[1:] / 2 / STRIDE, "bias": (bias[1:] / STRIDE + 0.5) / 2})
    exported = IndexMap(model)
    features = exported.features(sample)
    cells = exported.head(features).permute(0, 2, 3, 1)
    firing = cells[..., 0] > FIRING
    top, foot = cells[firing][:, 1:3] / STRIDE, cells[firing][:, 3:] / STRIDE
    middle, half = (top + foot) / 2, (top - foot).norm(dim=1, keepdim=True) / 2
    known = nn.functional.pad(features.permute(0, 2, 3, 1)[firing], (0, 1), value=1)
    sides = torch.cat([half - middle, half + middle], dim=1)
    fit = torch.linalg.solve(known.T @ known + torch.eye(known.shape[1]), known.T @ sides)
    boxes.load_state_dict({"weight": fit[:-1].T[..., None, None], "bias": fit[-1]})
