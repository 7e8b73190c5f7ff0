"""SVG pictures that use what editors and web pages use. Each fills its page, so none is cropped."""

import base64

from tests.support.making import picture


def svg(inside, root='viewBox="0 0 100 100"', before=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"{before}<svg {spaces} {root}>{inside}</svg>".encode()


def embedded(data, kind="png"):
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


GROUND = '<path d="M0 0H100V100H0Z" fill="#ffe"/>'
BOX = '<rect x="20" y="20" width="60" height="60" {}/>'
RED = BOX.format('fill="red"')
FADE = '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>'
ROW = "".join(f'<rect x="{x}" y="30" width="20" height="40"/>' for x in (10, 40, 70))

#: In each of these the middle is red.
_RED_MIDDLES = {
    "descendant": "<style>.o .i{fill:red}</style><g class='o'>" + BOX.format('class="i"') + "</g>",
    "nth-child": f"<style>g>:nth-child(3){{fill:red}}</style><g><title>Row</title>{ROW}</g>",
    "attribute": "<style>[data-part=a]{fill:red}</style>" + BOX.format('data-part="a"'),
    "important": "<style>rect{fill:red!important}</style>" + BOX.format('style="fill:blue"'),
    "variable": "<style>:root{--a:blue}g{--a:red}</style><g>" + BOX.format('fill="var(--a)"') + "</g>",
    "fallback": BOX.format('style="fill:var(--none, rgb(255 0 0 / 100%))"'),
    "dark-mode": "<style>rect{fill:red}@media(prefers-color-scheme:dark){rect{fill:blue}}</style>" + RED,
    "wide-gamut": BOX.format('style="fill:red;fill:color(display-p3 .9175 .2003 .1386)"'),
    "current-colour": BOX.format('color="red" fill="currentColor"'),
    "clip": '<clipPath id="c" clipPathUnits="objectBoundingBox"><circle cx=".5" cy=".5" r=".5"/></clipPath>'
    + BOX.format('fill="red" clip-path="url(#c)"'),
    "mask": '<mask id="m"><circle cx="50" cy="50" r="20" fill="#fff"/></mask>'
    + BOX.format('fill="red" mask="url(#m)"'),
    "blur": '<filter id="f"><feGaussianBlur stdDeviation="2"/></filter>'
    + BOX.format('fill="red" filter="url(#f)"'),
    "symbol": '<symbol id="s" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></symbol>'
    '<use xlink:href="#s" x="30" y="30" width="40" height="40" fill="red"/>',
    "css-transform": '<rect width="20" height="20" style="fill:red;transform:translate(50px,36px) rotate(45deg)"/>',
    "dashes": '<path d="M5 50H95" stroke="red" stroke-width="20" stroke-dasharray="20 15"/>',
    "image": f'<image x="20" y="20" width="60" height="60" xlink:href="{embedded(picture())}"/>',
    "inner-svg": f'<image width="100" height="100" href="{embedded(svg(RED), "svg+xml")}"/>',
    "pattern": '<pattern id="p" width="20" height="20" patternUnits="userSpaceOnUse">'
    '<circle cx="10" cy="10" r="8" fill="red"/></pattern>' + BOX.format('fill="url(#p)"'),
    "highlight": RED + '<radialGradient id="g"><stop stop-color="#fff" stop-opacity="0"/><stop offset="1" '
    'stop-color="#fff" stop-opacity=".2"/></radialGradient>' + BOX.format('fill="url(#g)"'),
}
SAMPLES = {name: svg(GROUND + inside) for name, inside in _RED_MIDDLES.items()} | {
    "background": svg(RED, 'viewBox="0 0 100 100" style="background:#ffe"'),
    "millimetres": svg('<rect width="100%" height="100%" fill="red"/>', 'width="5cm" height="50mm"'),
    "illustrator": svg(
        '<switch><foreignObject requiredExtensions="&ns_ai;" width="1" height="1"><i:pgfRef/></foreignObject>'
        f'<g i:extraneous="self">{GROUND}' + BOX.format('style="&st0;"') + "</g></switch>",
        'xmlns:i="&ns_ai;" viewBox="0 0 100 100" xml:space="preserve"',
        '<!DOCTYPE svg [<!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/"><!ENTITY st0 "fill:red">]>',
    ),
}
