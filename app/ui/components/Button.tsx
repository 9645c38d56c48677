import type { ComponentProps } from 'react';

type Props = Omit<ComponentProps<'button'>, 'className'>;

export const Button = ({ primary, ...rest }: Props & { primary?: boolean }) => (
  <button className={primary ? 'button primary' : 'button'} {...rest} />
);

/** A button that looks like a link. */
export const LinkButton = (props: Props) => <button className="link" {...props} />;
