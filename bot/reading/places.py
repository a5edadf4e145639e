"""The names of time zones and countries, from the tz database, Unicode's CLDR and common speech."""

import re
from functools import cache
from zoneinfo import available_timezones

import holidays
from babel import Locale
from babel.core import get_global

from engine.names import fold

# An abbreviation stands for its region, summer time included: people write EST all year.
_ZONES = {
    "UTC": "utc, gmt, z, greenwich, гринвич",
    "Europe/Moscow": "msk, мск, московское, московскому, spb, st petersburg, saint petersburg,"
    " petersburg, спб,"
    " питер, петербург, санкт петербург, kazan, казань, nizhny novgorod, нижний новгород, rostov, ростов,"
    " ростов на дону, krasnodar, краснодар, sochi, сочи, voronezh, воронеж, ярославль, тула, мурманск",
    "Europe/Samara": "samt, izhevsk, ижевск, тольятти",
    "Asia/Yekaterinburg": "yekt, ekaterinburg, екб, ufa, уфа, perm, пермь, chelyabinsk, челябинск, tyumen,"
    " тюмень, оренбург",
    "Asia/Novosibirsk": "novt, нск",
    "Asia/Novokuznetsk": "kemerovo, кемерово",
    "Asia/Krasnoyarsk": "krat",
    "Asia/Irkutsk": "irkt, улан удэ",
    "Asia/Vladivostok": "vlat, khabarovsk, хабаровск",
    "Asia/Almaty": "astana, астана, алма ата, алматы",
    "Europe/Kyiv": "kiev, киев, київ, киевское, киевскому, kharkiv, харьков, odesa, odessa, одесса, lviv,"
    " львов",
    "Europe/Minsk": "минское, минскому",
    "Europe/London": "uk, edinburgh, manchester, эдинбург",
    "Europe/Lisbon": "wet, west, porto",
    "Europe/Berlin": "cet, cest, central european, germany, германия, munich, мюнхен, hamburg, гамбург,"
    " frankfurt, франкфурт, cologne",
    "Europe/Madrid": "barcelona, барселона",
    "Europe/Rome": "milan, милан",
    "Europe/Warsaw": "krakow, краков",
    "Europe/Zurich": "geneva, женева",
    "Europe/Athens": "eet, eest, eastern european",
    "Europe/Istanbul": "trt, ankara, анкара, antalya, анталья",
    "Asia/Tbilisi": "batumi, батуми",
    "Asia/Jerusalem": "idt, tel aviv, тель авив, haifa, хайфа",
    "Asia/Kolkata": "delhi, new delhi, дели, mumbai, мумбаи, bangalore",
    "Asia/Shanghai": "beijing, пекин, china, китай",
    "Asia/Bangkok": "ict, phuket, пхукет",
    "Asia/Hong_Kong": "hkt",
    "Asia/Singapore": "sgt",
    "Asia/Tokyo": "jst, osaka",
    "Asia/Seoul": "kst",
    "Australia/Sydney": "aest, aedt",
    "Australia/Adelaide": "acst, acdt",
    "Australia/Perth": "awst",
    "Pacific/Auckland": "nzst, nzdt, wellington",
    "Pacific/Honolulu": "hst",
    "Africa/Johannesburg": "sast, cape town",
    "America/Sao_Paulo": "brt, rio de janeiro",
    "America/Halifax": "adt",
    "America/New_York": "est, edt, et, eastern, nyc, boston, бостон, washington, вашингтон, miami, майами,"
    " atlanta, philadelphia",
    "America/Chicago": "cdt, ct, central, dallas, houston, austin",
    "America/Denver": "mst, mdt, mt, mountain",
    "America/Los_Angeles": "pst, pdt, pt, pacific, la, san francisco, сан франциско, seattle, сиэтл,"
    " california",
    "America/Anchorage": "akst, akdt",
}
_SHARED = {
    "ist": ("Asia/Kolkata", "Asia/Jerusalem", "Europe/Dublin"),
    "cst": ("America/Chicago", "Asia/Shanghai", "America/Havana"),
    "bst": ("Europe/London", "Asia/Dhaka"),
    "ast": ("America/Halifax", "Asia/Riyadh"),
    "gst": ("Asia/Dubai", "Atlantic/South_Georgia"),
    "amt": ("Asia/Yerevan", "America/Manaus"),
}
_COUNTRIES = {
    "RU": "рф, russian, российские",
    "BY": "белоруссия, рб",
    "US": "america, american, сша, америка",
    "GB": "uk, britain, great britain, british, британия",
    "GB-ENG": "england, англия",
    "GB-SCT": "scotland, шотландия",
    "GB-WLS": "wales, уэльс",
    "GB-NIR": "northern ireland, северная ирландия",
    "DE-BY": "bavaria, бавария",
    "DE": "german",
    "TR": "turkey",
    "CZ": "czech republic",
}
_FEDERATIONS = ("US", "CA", "DE", "AU")  # whose regions are known by name. Any other is by its ISO code


def key(name: str) -> str:
    """A name without its case, its punctuation and its Russian ending: по Москве is Москва."""
    words = re.split(r"[ _.-]+", fold(name).strip("."))
    return " ".join(re.sub(r"(?<=[а-я]{3})[аеиуыьюя]$", "", word) for word in words)


@cache
def zones() -> dict[str, tuple[str, ...]]:
    """The zones that each name can mean. Later sources overrule earlier ones."""
    known = available_timezones() - {"localtime", "Factory"}
    regional = sorted(
        (zone for zone in known if "/" in zone and not zone.startswith(("Etc/", "US/"))), key=len
    )
    found: dict[str, tuple[str, ...]] = {key(zone): (zone,) for zone in known}
    by_country = get_global("territory_zones")
    for code, name in _territories():
        if in_country := tuple(zone for zone in by_country.get(code, ()) if zone in known):
            found[key(name)] = in_country
    found |= {key(zone.rpartition("/")[2]): (zone,) for zone in regional}
    for language in ("en", "ru"):
        cities = Locale(language).time_zones.items()
        found |= {key(names["city"]): (zone,) for zone, names in cities if "city" in names and zone in known}
    found |= {key(name): (zone,) for zone, names in _ZONES.items() for name in names.split(", ")}
    return found | _SHARED


@cache
def countries() -> dict[str, str]:
    """The ISO code for each name of a country whose holidays are known."""
    supported = holidays.registry.COUNTRIES.values()
    found = {key(alias): code for _, code, *aliases in supported for alias in (code, *aliases)}
    found |= {key(name): code for code, name in _territories() if key(code) in found}
    for code in _FEDERATIONS:
        regions = holidays.country_holidays(code).subdivisions_aliases.items()
        found = {key(name): f"{code}-{region}" for name, region in regions} | found
    return found | {key(name): code for code, names in _COUNTRIES.items() for name in names.split(", ")}


def _territories() -> list[tuple[str, str]]:
    return [named for language in ("en", "ru") for named in Locale(language).territories.items()]
