import Image from "next/image";
import type { ReactNode } from "react";

interface Props {
  src: string | null;
  /** Leave it out when the product's name stands beside the picture. */
  alt?: string;
  className?: string;
}

export function Picture({ src, alt = "", className = "" }: Props): ReactNode {
  return (
    <span className={`block aspect-square shrink-0 overflow-hidden rounded-xl bg-sand ${className}`}>
      {src && (
        <Image
          src={src}
          alt={alt}
          width={400}
          height={400}
          className="size-full transition-transform motion-safe:group-hover:scale-105"
        />
      )}
    </span>
  );
}
