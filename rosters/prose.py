"""What players write about their crews, in Markdown."""

from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

LONGEST_BACKSTORY, LONGEST_NOTES = 5000, 500

# No HTML, no pictures from other sites, and no headings to upset a page's own.
_MARKDOWN = MarkdownIt("zero", {"breaks": True}).enable(
    ["newline", "escape", "emphasis", "strikethrough", "link", "list", "blockquote", "hr"]
)


def as_html(text: str) -> SafeString:
    html: str = _MARKDOWN.render(text)
    return mark_safe(html.replace("<a href=", '<a rel="nofollow ugc" href='))
