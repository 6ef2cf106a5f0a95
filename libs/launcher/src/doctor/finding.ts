/** Whatever is not `ok` names its fix. A `note` is worth knowing, but nothing is broken. */
export type Finding = { readonly subject: string; readonly detail: string } & (
  | { readonly state: 'ok'; readonly fix?: undefined }
  | { readonly state: 'note' | 'fail'; readonly fix: string }
);

export const about = (subject: string) => ({
  ok: (detail: string): Finding => ({ subject, state: 'ok', detail }),
  note: (detail: string, fix: string): Finding => ({ subject, state: 'note', detail, fix }),
  fail: (detail: string, fix: string): Finding => ({ subject, state: 'fail', detail, fix }),
});
