"""The zip archive of XML parts that Word, Excel and PowerPoint all save."""

import io
import posixpath
import zipfile
from typing import Any

from lxml import etree

from helpers.knowledge.readers.blocks import Unreadable
from helpers.language import Message

MAX_UNPACKED_BYTES = 100_000_000
MAX_XML_BYTES = 30_000_000
_OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"  # The container of both old and password-protected files.

Element = Any
NOT_READ = {
    "chart": Message("a chart was not read"),
    "diagram": Message("a SmartArt diagram was not read"),
    "object": Message("an embedded file was not read"),
    "picture": Message("a large picture was not read; any text in it needs OCR"),
}


class Package:
    """Opens only the parts that are asked for, so a broken link to a picture does no harm."""

    def __init__(self, data: bytes, suffix: str) -> None:
        if data.startswith(_OLE_SIGNATURE):
            encrypted = "EncryptedPackage".encode("utf-16-le") in data
            raise Unreadable.encrypted() if encrypted else Unreadable.old_format(suffix)
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        members = self._archive.infolist()
        xml = sum(m.file_size for m in members if m.filename.lower().endswith((".xml", ".rels")))
        if sum(m.file_size for m in members) > MAX_UNPACKED_BYTES or xml > MAX_XML_BYTES:
            raise Unreadable(Message("it is too large when unpacked; split it into smaller files"))
        self._members = {member.filename.lower(): member for member in members}
        self.main = self.linked("", "officeDocument")[0]

    def links(self, part: str) -> list[tuple[str, str, str]]:
        """The id, kind and name of each part that this one links to, and that is really there."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        found = []
        for link in self.xml(listing) if listing in self._members else []:
            target = posixpath.join("/", folder, link.get("Target", "")).lower()
            if (target := posixpath.normpath(target).lstrip("/")) in self._members:
                found.append((link.get("Id"), link.get("Type").rpartition("/")[2], target))
        return found

    def linked(self, part: str, kind: str) -> list[str]:
        return [name for _, its_kind, name in self.links(part) if its_kind == kind]

    def xml(self, part: str) -> Element:
        """Without namespaces, which differ between Office's usual format and its strict one."""
        parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
        root = etree.fromstring(self._archive.read(self._members[part]), parser)
        for element in root.iter("{*}*"):
            element.tag = element.tag.rpartition("}")[2]
            for name, value in element.items():
                if "}" in name:
                    element.set(name.rpartition("}")[2], value)
        return root


def is_on(value: str | None) -> bool:
    return value not in (None, "0", "false", "off", "none")
