import type { VNode } from 'preact';
import { renderSVG } from 'uqr';

/** Neither flags nor a link, so a phone gets the ordinary arcade. */
const ADDRESS = location.origin + location.pathname;
/** A scanner needs a margin of four modules. */
const SVG = renderSVG(ADDRESS, { ecc: 'M', border: 4, blackColor: '#05040f' });

export function QrCode(): VNode {
  return (
    <figure class="qr-code">
      <div
        role="img"
        aria-label={`QR code of ${ADDRESS}`}
        dangerouslySetInnerHTML={{ __html: SVG }}
      />
      <figcaption class="label">Play on your phone</figcaption>
    </figure>
  );
}
