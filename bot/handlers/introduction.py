"""What someone sees of the bot before they have used it: its description, and the rights that it asks for."""

from aiogram import Bot
from aiogram.types import ChatAdministratorRights

from bot.views.wording import LANGUAGES, Wording

RIGHTS = ("can_manage_chat", "can_delete_messages", "can_pin_messages")


async def fill_in(bot: Bot) -> None:
    """Whatever the host has set with @BotFather stays."""
    described = (await bot.get_my_description()).description
    summed_up = (await bot.get_my_short_description()).short_description
    # The default language goes last, so that a start which is cut short is made good by the next.
    for language in sorted(LANGUAGES, key=lambda language: language == "en"):
        say, code = Wording(language), None if language == "en" else language
        if not described:
            await bot.set_my_description(say.label("bot-description"), code)
        if not summed_up:
            await bot.set_my_short_description(say.label("bot-short-description"), code)
    if not (await bot.get_my_default_administrator_rights()).can_manage_chat:
        rights = {name: name in RIGHTS for name in ChatAdministratorRights.model_fields}
        await bot.set_my_default_administrator_rights(ChatAdministratorRights(**rights))
