import { show, TopBar } from '../common/page.js';

show(<TopBar />);
