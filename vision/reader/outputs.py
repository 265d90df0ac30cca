"""Where each answer lies in the row that a crop network gives for a crop."""

RANK = slice(0, 13)
SUIT = slice(13, 17)
REAL = 17  # logit: the crop shows an upright index, or a face-up playing card
SHIFT = slice(19, 27)  # how far the card's four corners are from where the crop assumed them

# The index reader's own. Its SHIFT is in index heights, from USUAL_OUTLINE.
RIGHT = 18  # logit: the index is in the card's top right corner
INDEX_SHIFT = slice(27, 31)  # how far the index's top and foot are from where the crop assumed them, in tenths
INDEX_WIDTH = 31

# The face reader's own. Its SHIFT is in FACE_SHIFT_UNIT pixels of the crop, from FACE_OUTLINE.
CLEAR = 18  # logit: nearly all of the card can be seen
FACE_SHIFT_UNIT = 8
FACE_WIDTH = 27
