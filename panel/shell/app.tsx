import { ModalsProvider } from '@mantine/modals';
import { useEffect } from 'react';
import { useLocation } from 'wouter';
import { switchLanguage } from '../language.ts';
import { Loaded } from '../parts/loaded.tsx';
import { Setup } from '../screens/access/setup.tsx';
import { SignIn } from '../screens/access/sign-in.tsx';
import { useAnswer } from '../server/queries.ts';
import { Frame } from './frame.tsx';
import { SessionContext } from './session.ts';

export function App() {
  const [path] = useLocation();
  const session = useAnswer('GET /session', {}, { live: false });
  const ownLanguage = path === '/setup' ? undefined : session.data?.user?.language;
  useEffect(() => {
    if (ownLanguage) switchLanguage(ownLanguage);
  }, [ownLanguage]);

  if (path === '/setup') return <Setup />;
  return (
    <Loaded query={session}>
      {({ user, ...rest }) =>
        user ? (
          <SessionContext value={{ ...rest, user }}>
            <ModalsProvider>
              <Frame />
            </ModalsProvider>
          </SessionContext>
        ) : (
          <SignIn />
        )
      }
    </Loaded>
  );
}
