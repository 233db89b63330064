import base64
import binascii
import codecs
import hashlib
import hmac
import struct
import uuid
import zlib

import pytest


def test_base64():
    assert base64.b64encode(b"\xfb\xff") == b"+/8="
    assert base64.urlsafe_b64encode(b"\xfb\xff") == b"-_8="
    assert base64.b64decode("YW\nJj ZA==") == b"abcd"
    assert base64.urlsafe_b64decode(b"-_8===") == b"\xfb\xff"
    assert base64.b32encode(b"abcdef") == b"MFRGGZDFMY======"
    assert base64.b32decode("mfrggzdfmy======", casefold=True) == b"abcdef"
    with pytest.raises(binascii.Error):
        base64.b64decode("YQ")
    with pytest.raises(binascii.Error):
        base64.b64decode("Y Q==", validate=True)


def test_hexadecimal():
    assert binascii.hexlify(b"\x00\xff") == b"00ff"
    assert binascii.unhexlify("00Ff") == b"\x00\xff"
    assert codecs.encode(b"ab", "hex") == b"6162"
    assert codecs.decode(b"\xe9", "latin-1") == "é"
    with pytest.raises(binascii.Error):
        binascii.unhexlify("abc")


def test_hashes():
    running = hashlib.sha1(b"a")
    assert running.hexdigest() == "86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"
    running.update(b"b")
    assert running.hexdigest() == "da23614e02469a0d7c7bd1bdab5c9c474b1904dc"
    assert hashlib.md5().hexdigest() == "d41d8cd98f00b204e9800998ecf8427e"
    assert hashlib.new("sha3_256", b"a").digest()[:4] == b"\x80\x08K\xf2"
    assert hashlib.sha512().digest_size == 64
    assert (
        hmac.new(b"k" * 100, b"text", hashlib.sha256).hexdigest()
        == "5964a5c58b736800917a8e85cf03892e9ab8a997a15175b1d876119624a9b699"
    )
    assert hmac.new(b"k", b"text", "md5").hexdigest() == "1538d20fa5b99dee1f08e9e5c26d570b"
    assert zlib.crc32(b"b", zlib.crc32(b"a")) == 2659403885
    assert zlib.decompress(zlib.compress(b"ab" * 5)) == b"ababababab"
    with pytest.raises(zlib.error):
        zlib.decompress(b"ab")


def test_struct():
    assert struct.pack(">hI3s?x", -2, 2**32 - 1, b"a", True) == b"\xff\xfe\xff\xff\xff\xffa\x00\x00\x01\x00"
    assert struct.unpack("<2H", b"\x01\x02\xff\xff") == (513, 65535)
    assert struct.unpack(">Q", b"\xff" * 8)[0] == 18446744073709551615
    assert struct.unpack("!f", struct.pack("!f", 0.1))[0] == 0.10000000149011612
    assert [struct.calcsize("bl"), struct.calcsize("=bl")] == [16, 5]
    assert struct.Struct("B").unpack_from(b"abc", 1) == (98,)
    with pytest.raises(struct.error):
        struct.pack("B", 256)
    with pytest.raises(struct.error):
        struct.unpack("H", b"a")


def test_uuid():
    named = uuid.uuid5(uuid.NAMESPACE_DNS, "é.example")
    assert str(named) == "c7abaf4d-bb1d-5f34-a563-3d1cf29e69b2"
    assert named.int == 265407809504166072154338858120228268466
    assert named.version == 5
    assert uuid.UUID(int=named.int) == uuid.UUID(bytes=named.bytes)
    assert uuid.uuid3(uuid.NAMESPACE_URL, "a").hex == "33838e9363bc3732bf9eb68d970b79c2"
    assert repr(uuid.UUID("{" + "F" * 32 + "}")) == "UUID('ffffffff-ffff-ffff-ffff-ffffffffffff')"
    assert uuid.UUID(int=1) < uuid.UUID(int=2**127)
    assert uuid.uuid4().version == 4
    with pytest.raises(ValueError):
        uuid.UUID("1-2-3-4-5")
