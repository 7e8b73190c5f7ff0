"""What several routes take from a request."""

from typing import Annotated

from fastapi import Depends, Query

from boardgen._common.errors import bad_option
from boardgen._common.messages import Listed, Message
from boardgen._http.guard import limited_body
from boardgen._http.replies import Replies, page_languages


def page_language(lang: str) -> str:
    if lang not in page_languages():
        raise bad_option("lang", Message("web.language", names=Listed(page_languages(), "or")))
    return lang


async def replies_wanted(
    language: Annotated[
        str | None, Query(description="Word messages as the page does in this language: en, pl or fi.")
    ] = None,
) -> Replies:
    return Replies(None if language is None else page_language(language))


Body = Annotated[bytes, Depends(limited_body)]
Wanted = Annotated[Replies, Depends(replies_wanted)]
