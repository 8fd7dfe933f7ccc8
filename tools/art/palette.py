"""The one palette. An ink is a ramp plus a tone; tones run from cool shadow to warm light."""
import numpy as np

RAMP_STRIDE = 16
_colours: list[bytes] = []


def _ramp(hex_colours: str) -> int:
    tones = [bytes.fromhex(colour.ljust(8, "f")) for colour in hex_colours.split()]
    _colours.extend(tones + tones[-1:] * (RAMP_STRIDE - len(tones)))
    return len(_colours) - RAMP_STRIDE


CLEAR = _ramp("00000000")
SHADOW = _ramp("14224458")
TURF = _ramp("1c3a38 28543e 366c41 468243 569445 67a448 7ab24c 93c255 b8d86c")
LEAF = _ramp("122530 183a3a 1f523f 2c6c40 438a40 66a843 96c650 cce274")
PINE = _ramp("101e2e 142f3a 194345 20594c 2d7252 468d58 6faa60 a5c872")
AMBER = _ramp("321c2e 5a2834 873a32 b2552f d6782f eda03a f9c856 fdea94")
BLOSSOM = _ramp("3a2142 63305a 924470 bd5f86 dd829d f0a8b6 facdcf fff0e8")
EARTH = _ramp("2e1f2b 4a2e30 664036 82573e 9c7049 b48a58 c8a26a dbbb84 ecd6a4")
SAND = _ramp("54403f 7d624e a4865f c4a671 dbc086 ead49c f5e6b8")
WATER = _ramp("182850 1e3f72 245a90 2970a4 3086b4 3c9dbf 55b6c6 84d2d0 bceae0 f0fbf2")
STONE = _ramp("221f33 3a384e 545368 746f7e 968d90 b2a8a2 cbc2b4 e6dfcb")
WOOD = _ramp("251826 3f2529 5c362e 7b4c34 9a663d b8854c d3a764 e9ca8a")
PLASTER = _ramp("3a2c3e 6b5763 9a8385 bfa89d dcc7af efdfc1 faf0d7 fffbef")
RED = _ramp("2f172c 552035 7e2b38 a63c3a c5553e de7648 f09e62 fac890")
BLUE = _ramp("191a35 242b50 2f406c 3c5888 4e74a2 6893b9 8cb5cf bad9e4")
STRAW = _ramp("38252a 5f3f2f 875e34 ab7e3a c99f45 e0bd58 f0d878 fbefac")
SKIN = _ramp("43243a 7c4044 b56a58 db9470 f0b58a fad0a4 ffe6c4")
SNOW = _ramp("39406a 5b6894 8496bc aabedb cfdfee eaf3f8 ffffff")
SKY = _ramp("4a88c8 5696d0 64a4d8 75b2de 89c0e3 9fcde6 b6dae8 cde5e8 e2eee4")
HAZE = _ramp("587ea4 6389b0 7096bb 80a5c6 92b5d0 a6c6da bad6e2")
MIST = _ramp("27505c 2f5f66 3a7070 47807c 569088 68a094 7eb2a0")
CAVE = _ramp("1e1a2a 282334 332c3e 3e3648 4a4152")
MOOR = _ramp("2c3a30 435236 5c6a3c 738042 87924a 9aa255 aeb266 c4c47e")
CRAG = _ramp("3c3a44 55525a 6c686a 7f7b78 928d86 a59f94 b9b2a4 d0c9b8")
TARMAC = _ramp("23242e 34363f 45474f 53555c 606269 74767b 93959a c8c9c8 f0f0e8")
STEEL = _ramp("1c2030 333b4e 4f5a6e 707c8e 94a0ae b6c0ca d6dde2 f2f6f8 ffffff")
BRICK = _ramp("2c1820 4c2628 6e3830 8c4a38 a66046 bc7a58 d09872 e2b892")
GLASS = _ramp("101c30 1a3048 24486a 2f628a 3f80a6 5aa2c0 86c4d8 bce4ec")
SEABED = _ramp("0e2658 123066 163c74 1c5084 26688e 358496 4ea29c 76bca4 a8d4b0 ffffff")
SEA = _ramp("1a5eb070 2068b870 2c78c474 58a4dc90 a8dcf4b8")
SMOKE = _ramp("d8dce040 d8dce070 e4e6e8a0 f4f4f4d0")
LIVERY = _ramp("280028 500050 7c007c a800a8 d400d4 ff00ff ff38ff ff80ff")  # magenta, which a sprite's recolor replaces
PANE = _ramp(" ".join(colour.hex() for colour in _colours[BLUE:BLUE + RAMP_STRIDE]))  # blue, but known for a window
HALO = _ramp(" ".join(f"ffb050{3 + 8 * step:02x}" for step in range(RAMP_STRIDE)))

RGBA = np.frombuffer(b"".join(_colours), np.uint8).reshape(-1, 4)


def css(ink: int) -> str:
    return "#" + _colours[ink][:3].hex()
