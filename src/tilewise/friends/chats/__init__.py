"""Chat exports as senders and messages. They are read as streams, since they can be very long."""

from tilewise.friends.chats.exports import LARGEST_CHAT, messages_in
from tilewise.friends.chats.messages import ChatMessage

__all__ = ["LARGEST_CHAT", "ChatMessage", "messages_in"]
