import type { ButtonHTMLAttributes, ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { classes } from "./classes.ts";
import { Icon, type IconName } from "./icon.tsx";

export interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  readonly look?: "primary" | "quiet" | "danger" | undefined;
  readonly icon?: IconName | undefined;
  readonly class?: string | undefined;
}

export function Button({ look, icon, class: extra, children, ...rest }: ButtonProps): VNode {
  return (
    <button type="button" class={classes("button", look, extra)} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface FileButtonProps {
  readonly accept: string;
  readonly onFile?: (file: File) => void;
  /** Lets several be picked at once. */
  readonly onFiles?: (files: File[]) => void;
  readonly children: ComponentChildren;
}

export function FileButton({ accept, onFile, onFiles, children }: FileButtonProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon="upload" onClick={() => input.current!.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={Boolean(onFiles)}
        onChange={({ currentTarget }) => {
          const files = [...currentTarget.files!];
          // Otherwise picking the same file again would go unnoticed.
          currentTarget.value = "";
          if (!files[0]) return;
          onFile?.(files[0]);
          onFiles?.(files);
        }}
      />
    </>
  );
}
