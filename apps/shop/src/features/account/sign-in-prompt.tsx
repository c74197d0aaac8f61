import type { ReactNode } from "react";
import { Link } from "#ui/link.tsx";
import { Blank } from "#ui/notices.tsx";

export function SignInPrompt({ to, next }: { to: string; next: string }): ReactNode {
  return (
    <Blank title={`Sign in to ${to}`}>
      <Link href={`/sign-in?next=${next}`} className="button">
        Go to sign-in
      </Link>
    </Blank>
  );
}
