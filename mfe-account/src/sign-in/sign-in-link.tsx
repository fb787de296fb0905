import { SIGN_IN_PATH } from '@terrace/contracts/rules/routes';
import { Link } from '@terrace/sdk';
import { useLabels } from '../labels/use-labels.ts';
import { useKeepReturnPath } from '../return-path.ts';

export function SignInLink({ after }: { after: string }) {
  const label = useLabels();
  const keepReturnPath = useKeepReturnPath();
  return (
    <>
      {after}{' '}
      <Link to={keepReturnPath(SIGN_IN_PATH)} replace>
        {label('signIn.title')}
      </Link>
    </>
  );
}
