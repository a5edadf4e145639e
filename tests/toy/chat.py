from bot.systems.chat import Chat

CHAT = Chat()
