import { shellPreset } from '@terrace/build/shell-preset';

export default shellPreset();
