import { mountPage } from '../common/page.js';
import { pageConfig } from '../common/page-config.js';
import type { RoundTrip } from './binding.js';
import { Launch } from './launch.js';
import { Login, type LoginStart } from './login.js';
import { finishLaunch, resumeLaunch } from './visit.js';
import '../play/play.css';
import '../teach/teach.css';
import '../teach/lessons.css';
import './lti.css';

type Step = ({ step: 'login' } & LoginStart) | ({ step: 'launch'; idToken: string } & RoundTrip) | { step: 'resume' };

const lti = pageConfig.lti as Step;

if (lti.step === 'login') mountPage(<Login {...lti} />);
else mountPage(<Launch arrive={lti.step === 'launch' ? () => finishLaunch(lti) : resumeLaunch} />);
