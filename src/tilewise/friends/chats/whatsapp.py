"""WhatsApp's text. A share names its own day, so a stamp is only recognised, and never read."""

import re
from collections.abc import Iterator
from typing import TextIO

from tilewise.friends.chats.messages import ChatMessage, headed


def messages(text: TextIO, header: re.Pattern[str]) -> Iterator[ChatMessage]:
    """The messages under each `header`, which is that of one kind of phone."""
    for line, found, body in headed(text, header):
        if sender := found["sender"]:
            yield ChatMessage(line, sender, body)
