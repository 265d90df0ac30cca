"""The store's way to the codec."""

from companion.cribbage.game import decode_action, decode_setup, encode_action, encode_setup

__all__ = ["decode_action", "decode_setup", "encode_action", "encode_setup"]
