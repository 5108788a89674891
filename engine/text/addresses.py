"""Addresses of pictures that are kept on Discord."""

import re

_ATTACHMENT = re.compile(
    r"https://(?:cdn\.discordapp\.com|media\.discordapp\.net)/attachments/[^?]*"
)


def lasting(address: str) -> str:
    """An attachment's query is a signature that expires. Given none, Discord signs it anew."""
    return found[0] if (found := _ATTACHMENT.match(address)) else address
