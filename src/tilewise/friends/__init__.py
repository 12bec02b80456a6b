"""The league: from a group's chats and tables to who is best, and whether that is more than luck.

Message text stops at `shares.py`. Nothing past it, and no error, may hold any.
"""
