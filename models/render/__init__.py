"""Renders labelled scenes of made-up decks, and cuts more from real photos. It needs no PyTorch."""

from models.render.art import fetch_art
from models.render.batches import render_shard
from models.render.camera import photograph
from models.render.dice import Dice
from models.render.labels import labels_in, sources_in
from models.render.paint import sized
from models.render.photo_scenes import cut_photo_scenes, photo_lots
from models.render.samples import fanned, felt, lay_out, plain_card
from models.render.scenes import NO_CARD, SIDE
from models.render.shards import Scene, index_height, load_scenes, load_shard

__all__ = [
    "NO_CARD",
    "SIDE",
    "Dice",
    "Scene",
    "cut_photo_scenes",
    "fanned",
    "felt",
    "fetch_art",
    "index_height",
    "labels_in",
    "lay_out",
    "load_scenes",
    "load_shard",
    "photo_lots",
    "photograph",
    "plain_card",
    "render_shard",
    "sized",
    "sources_in",
]
